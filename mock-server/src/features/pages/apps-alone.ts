import fastifyCompress from '@fastify/compress';
import Fastify, { type FastifyInstance } from 'fastify';
import { addSecurityHeaders } from '../../plumbing/http/security';
import { servePages, type Pages } from './pages';

/** A server with no API and no data. */
export async function buildAppsAlone(pages: Pages): Promise<FastifyInstance> {
  const app = Fastify();
  addSecurityHeaders(app);
  await app.register(fastifyCompress, { encodings: ['br', 'gzip'], globalDecompression: false });
  await servePages(app, pages);
  return app;
}
