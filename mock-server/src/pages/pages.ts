import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { appAt, ASSET_BASES, withPageConfig } from '@bingo-hall/shared/sites';
import type { App, PageConfig } from '@bingo-hall/shared/sites';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

export interface Pages {
  /** The folder that each app was built into. */
  readonly folders: Record<App, string>;
  readonly config: PageConfig;
}

export async function servePages(app: FastifyInstance, { folders, config }: Pages): Promise<void> {
  const html = new Map<App, string>();
  for (const [name, folder] of Object.entries(folders) as [App, string][]) {
    html.set(name, withPageConfig(await readFile(join(folder, 'index.html'), 'utf8'), config));
    // Every address under static/ carries a hash of its content, so it can be kept for good.
    await app.register(fastifyStatic, {
      root: join(folder, 'static'),
      prefix: `${ASSET_BASES[name]}static/`,
      decorateReply: false,
      immutable: true,
      maxAge: '1y',
    });
  }

  app.get('/*', (request, reply) => {
    const owner = appAt(request.url.replace(/\?.*/s, ''));
    if (!owner && !request.headers.accept?.includes('text/html')) {
      reply.callNotFound();
      return reply;
    }
    return reply
      .code(owner ? 200 : 404)
      .type('text/html; charset=utf-8')
      .header('Cache-Control', 'no-cache')
      .send(html.get(owner ?? 'caller'));
  });
}
