import type { FastifyInstance } from 'fastify';

const DOCS_PATH = '/docs';

/**
 * The page is a separate app that is built on the first request, so that it costs no memory until
 * then.
 */
export function serveDocs(app: FastifyInstance, hasApiKey: boolean): void {
  let docs: Promise<FastifyInstance> | undefined;
  for (const path of [DOCS_PATH, `${DOCS_PATH}/*`]) {
    app.get(path, async (request, reply) => {
      docs ??= import('./docs-app').then(({ buildDocs }) => buildDocs(DOCS_PATH, hasApiKey));
      const ready = await docs;
      reply.hijack();
      ready.routing(request.raw, reply.raw);
    });
  }
}
