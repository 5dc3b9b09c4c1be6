import { PAGE_CONFIG_ID } from '@bingo-hall/shared/sites';
import { effect, signal } from '@preact/signals';
import { language } from '../i18n/languages';
import { CACHE, LANGUAGE_MARKS } from './kept-files';

const CHECK_EVERY_MS = 15 * 60_000;

const workers = navigator.serviceWorker;
/** A reload would bring a newer build, or newer settings. */
const isOutdated = signal(false);

function compareWithKeptPage(): void {
  workers.controller?.postMessage([
    document.querySelector('script[src]')?.getAttribute('src'),
    document.getElementById(PAGE_CONFIG_ID)?.textContent,
  ]);
}

/** What fails, as it does without a network, is tried again at the next check. */
function check(): void {
  compareWithKeptPage();
  workers
    .getRegistration()
    .then((known) => (known ? known.update() : workers.register('/sw.js')))
    .catch(() => undefined);
}

workers.addEventListener('message', () => (isOutdated.value = true));
workers.addEventListener('controllerchange', compareWithKeptPage);
addEventListener('online', check);
setInterval(check, CHECK_EVERY_MS);
// The mark comes first, so that the worker fetches that language's words with the rest.
language.subscribe((code) => {
  caches
    .open(CACHE)
    .then((cache) => cache.put(LANGUAGE_MARKS + code, new Response()))
    .then(check, check);
});
// Otherwise a browser that is short of disk may drop the open games and the outbox.
void navigator.storage.persist();

/** Gives a function that stops watching. */
export function updateWhen(isIdle: () => boolean): () => void {
  return effect(() => {
    if (isOutdated.value && isIdle()) location.reload();
  });
}
