import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';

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
  app.addHook('onRequest', (request, reply, done) =>
    setHeaders(request.raw, reply.raw, () => done()),
  );
}
