import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import { bearerOf } from './bearer';

/** Nothing may load, frame or be framed. A page replaces this policy with its own. */
export function addSecurityHeaders(app: FastifyInstance): void {
  // Fastify's plugin would build this anew for every request.
  const setHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    },
    // On a hall's plain http, browsers ignore these two and log an error for each.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
  });
  app.addHook('onRequest', (request, reply, done) => {
    // Only a script sends a token, so that answer is never shown as a page. The whole set would be
    // a quarter of what a game costs a hall's data bundle.
    if (bearerOf(request) !== undefined) {
      reply.raw.setHeader('X-Content-Type-Options', 'nosniff');
      done();
    } else {
      setHeaders(request.raw, reply.raw, () => done());
    }
  });
}
