import type { FastifyInstance, FastifyRequest, FastifyServerOptions } from 'fastify';
import { codeOf } from '../../db/trouble';

const QUIET_MS = 60_000;

export interface LogOptions {
  readonly level: string;
  readonly stream?: { write(line: string): void };
}

/**
 * One JSON object a line. Secrets stay out because only named fields go in: never a header, a body
 * or a query, nor the rows and connection settings that a driver attaches to its errors.
 */
export function loggerOptions({ level, stream }: LogOptions): FastifyServerOptions['logger'] {
  return {
    level,
    stream: stream ?? process.stderr,
    timestamp: () => `,"time":"${new Date().toISOString()}"`,
    formatters: { level: (label) => ({ level: label }) },
    serializers: {
      req: (request) => ({
        method: request.method,
        route: request.routeOptions.url,
        address: request.ip,
      }),
      err: (error) => ({
        type: error.name,
        code: codeOf(error),
        message: error.message,
        stack: error.stack ?? '',
      }),
    },
  };
}

export function logRequests(app: FastifyInstance): void {
  if (app.log.level !== 'debug') return;
  app.addHook('onResponse', (req, { statusCode: status, elapsedTime }, done) => {
    req.log.debug({ req, status, ms: Math.round(elapsedTime) }, 'Answered');
    done();
  });
}

const lastLogged = new WeakMap<object, Map<string, number>>();

/** Once a minute for each kind: in an outage, every request meets the same trouble. */
export function logTrouble(req: FastifyRequest, error: Error, message: string): void {
  const times = lastLogged.get(req.server.log) ?? new Map<string, number>();
  if (performance.now() < (times.get(message) ?? -Infinity) + QUIET_MS) return;
  lastLogged.set(req.server.log, times.set(message, performance.now()));
  req.log.error({ req, code: codeOf(error), cause: error.message }, message);
}
