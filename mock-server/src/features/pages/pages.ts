import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { appAt, ASSET_BASES, roomPageAt, siteAt, withPageConfig } from '@bingo-hall/shared/sites';
import type { App, PageConfig, RoomPage, SiteProfile } from '@bingo-hall/shared/sites';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Db } from '../../db/tables';
import { getNetworkSettings } from '../../domain/settings/settings';
import { contentPolicy, inlineScriptHashes, inlineStyleHashes } from './content-policy';

export interface Pages {
  /** The folder that each app was built into. */
  readonly folders: Record<App, string>;
  /** Asked for each page, since the server's own address can change. */
  readonly config: () => PageConfig;
}

async function serveFiles(app: FastifyInstance, name: App, folder: string): Promise<string> {
  // Every address under static/ carries a hash of its content, so it can be kept for good.
  await app.register(fastifyStatic, {
    root: join(folder, 'static'),
    prefix: `${ASSET_BASES[name]}static/`,
    decorateReply: name === 'caller',
    immutable: true,
    maxAge: '1y',
  });
  // These keep their names from build to build: the service worker and the app's manifest.
  for (const file of await readdir(folder)) {
    if (!/\.(js|webmanifest)$/.test(file)) continue;
    app.get(ASSET_BASES[name] + file, (_, reply) =>
      reply
        .header('Cache-Control', 'no-cache')
        .header('Content-Security-Policy', "default-src 'none'; connect-src 'self'")
        .sendFile(file, folder, { cacheControl: false }),
    );
  }
  return readFile(join(folder, 'index.html'), 'utf8');
}

/** `db` holds the site profiles that the super-admin saves. Apps that are hosted apart have none. */
export async function servePages(app: FastifyInstance, pages: Pages, db?: Db): Promise<void> {
  const roomPage = (name: RoomPage): Promise<string> =>
    readFile(join(pages.folders.caller, `${name}.html`), 'utf8');
  const html: Record<App | RoomPage, string> = {
    caller: await serveFiles(app, 'caller', pages.folders.caller),
    backoffice: await serveFiles(app, 'backoffice', pages.folders.backoffice),
    tv: await roomPage('tv'),
    play: await roomPage('play'),
  };
  const hashes = {
    styles: inlineStyleHashes(Object.values(html).join('')),
    scripts: inlineScriptHashes(html.caller),
  };
  let savedProfiles: readonly SiteProfile[] = [];

  app.get('/*', async (request, reply) => {
    const path = request.url.replace(/\?.*/s, '');
    const owner = appAt(path) ?? roomPageAt(path);
    if (!owner && !request.headers.accept?.includes('text/html')) {
      reply.callNotFound();
      return reply;
    }
    // While that database is away, pages still open, for the halls of the other deployment.
    const saved = db && (await getNetworkSettings(db).catch(() => undefined));
    savedProfiles = saved?.siteProfiles ?? savedProfiles;
    const config = pages.config();
    const siteProfiles = [...config.siteProfiles, ...savedProfiles];
    const site = siteAt(request.hostname.toLowerCase(), siteProfiles);
    const page = withPageConfig(html[owner ?? 'caller'], { ...config, siteProfiles });
    // The caller's page holds a script, which a browser that has it must not pay for again.
    const tag = `W/"${createHash('sha256').update(page).digest('base64url').slice(0, 16)}"`;
    const isKnown = owner && request.headers['if-none-match'] === tag;
    return reply
      .code(isKnown ? 304 : owner ? 200 : 404)
      .header('ETag', tag)
      .type('text/html; charset=utf-8')
      .header('Cache-Control', 'no-cache')
      .header('Content-Security-Policy', contentPolicy(hashes, site, Object.values(config.apiUrls)))
      .send(isKnown ? undefined : page);
  });
}
