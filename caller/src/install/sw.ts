/// <reference lib="webworker" />
// Keeps the caller's page and files, so that it opens at once and without a network.
// vite-plugin-pwa builds it and lists the files. The plugin's generated worker would not do: it keeps
// the page until the next build, though the server writes its settings into it, and it drops an
// older build's files while a game may still need them.
import { appAt, PATHS } from '@bingo-hall/shared/sites';
import { CACHE, filesToKeep, LANGUAGE_MARKS } from './kept-files';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string }[] };

const FILES = self.__WB_MANIFEST.map(({ url }) => `/${url}`);
const ENTRY = FILES.find((file) => file.startsWith('/static/js/entry.')) ?? '';
/** Where this build's page is kept, with the settings and the policy that the server gave it. */
const PAGE = `/page${ENTRY}`;
/** The chunks that setup needs for its first paint. */
const EARLY_FILE = /\/(setup|common|rolldown-runtime)[.-]/;
/** A kept page asks for these along with its script, rather than after it. */
const EARLY_LINKS = FILES.filter((file) => EARLY_FILE.test(file)).map(
  (file) =>
    `<${file}>; ${file.endsWith('.css') ? 'rel=preload; as=style' : 'rel=modulepreload'}; crossorigin`,
);
/** Checking the cache would slow the page's own requests, so it waits until they are done. */
const REFRESH_DELAY_MS = 2000;

function kept(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

async function keepFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  const paths = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  const wanted = filesToKeep(FILES, paths);
  await Promise.all(wanted.filter((file) => !paths.includes(file)).map((file) => cache.add(file)));
}

/** A newer build's page would ask for files that are not here. That build's worker keeps it. */
async function keepPage(): Promise<void> {
  const page = await fetch(PATHS.caller.home, { cache: 'no-cache', redirect: 'error' });
  const html = await page.text();
  if (!page.ok || !html.includes(ENTRY)) {
    throw new Error('The server did not answer with the page of this build.');
  }
  const headers = new Headers(page.headers);
  headers.append('Link', EARLY_LINKS.join(', '));
  await (await caches.open(CACHE)).put(PAGE, new Response(html, { headers }));
}

/** Without a network, what is kept stays as it is. */
async function refresh(): Promise<void> {
  await keepFiles()
    .then(keepPage)
    .catch(() => undefined);
}

async function dropOlderBuilds(): Promise<void> {
  // A newer build's files are not in this one's list either.
  if (self.registration.installing ?? self.registration.waiting) return;
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    const { pathname } = new URL(request.url);
    const isOurs = [PAGE, ...FILES].includes(pathname) || pathname.startsWith(LANGUAGE_MARKS);
    if (!isOurs) await cache.delete(request);
  }
}

async function tidyAfterNavigation(): Promise<void> {
  // Only when no window is open can none of them need an older build's files.
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  await new Promise((resolve) => setTimeout(resolve, REFRESH_DELAY_MS));
  if (windows.length === 0) await dropOlderBuilds();
  await refresh();
}

/** An open page names its script and its settings, and is told if a reload would change them. */
async function answerPage({ data, source }: ExtendableMessageEvent): Promise<void> {
  await refresh();
  const html = await (await kept(PAGE))?.text();
  if (html && !(data as string[]).every((mark) => html.includes(mark))) {
    source?.postMessage('outdated');
  }
}

self.addEventListener('install', (event) => {
  event.waitUntil(
    keepFiles()
      .then(keepPage)
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => event.waitUntil(answerPage(event)));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== self.location.origin || request.method !== 'GET') return;
  const answerWith = (path: string): void =>
    event.respondWith(kept(path).then((response) => response ?? fetch(request)));

  if (request.mode === 'navigate' && appAt(pathname) === 'caller') {
    answerWith(PAGE);
    event.waitUntil(tidyAfterNavigation());
  } else if (/^\/static\/(?!audio\/)/.test(pathname)) {
    answerWith(pathname);
  }
});
