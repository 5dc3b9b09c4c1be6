import { API_PATHS, DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import fastifyCompress from '@fastify/compress';
import fastifyCors from '@fastify/cors';
import Fastify, { LogController, type FastifyInstance } from 'fastify';
import { HallLimits, type LimitOptions } from './api/hall-limits';
import { serveApi } from './api/serve-api';
import type { Db } from './db/tables';
import type { Machine } from './domain/context/context';
import { serveHealth } from './features/monitoring/health';
import { serveDocs } from './features/openapi/serve-docs';
import { servePages, type Pages } from './features/pages/pages';
import { LiveRooms } from './features/room/live-rooms';
import { SECURE_RANDOM, type Random } from './plumbing/crypto/random';
import { dropSlowBodies } from './plumbing/http/body-deadline';
import { answerError } from './plumbing/http/errors';
import { loggerOptions, logRequests, type LogOptions } from './plumbing/http/logs';
import { MAX_BODY_BYTES, takeBodiesAsText } from './plumbing/http/read-request';
import { addSecurityHeaders } from './plumbing/http/security';

export interface AppOptions extends LimitOptions {
  readonly databases: Record<Deployment, Db>;
  readonly clock?: () => Date;
  /** Only for the simulation. The command never passes it. */
  readonly random?: Random;
  readonly apiKey?: string;
  readonly allowedOrigins?: readonly string[];
  /** The addresses of proxies whose `X-Forwarded-For` is believed. */
  readonly trustedProxies?: readonly string[];
  readonly machine?: Machine;
  readonly pages?: Pages;
  readonly log?: LogOptions;
}

/** The whole server, apart from its listener, so that tests can call it in process. */
export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { databases, clock = () => new Date(), apiKey, allowedOrigins = [], pages } = options;
  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    // Time enough for a sound clip on a slow line. Fastify would wait for ever.
    requestTimeout: 300_000,
    // Longer than a proxy keeps an idle connection, or a request that meets our close gets a 502.
    keepAliveTimeout: 130_000,
    logger: loggerOptions(options.log ?? { level: 'error' }),
    logController: new LogController({ disableRequestLogging: true }),
    frameworkErrors: answerError,
    trustProxy: options.trustedProxies?.length ? [...options.trustedProxies] : false,
  });
  app.setErrorHandler(answerError);
  app.setNotFoundHandler((request, reply) =>
    reply.code(404).send({ message: `There is no route ${request.method} ${request.url}` }),
  );
  takeBodiesAsText(app);
  dropSlowBodies(app);
  logRequests(app);

  addSecurityHeaders(app);
  await app.register(fastifyCompress, { encodings: ['br', 'gzip'], globalDecompression: false });
  if (allowedOrigins.length > 0) {
    await app.register(fastifyCors, {
      origin: [...allowedOrigins],
      methods: ['GET', 'POST', 'PUT', 'DELETE'],
      exposedHeaders: ['Content-Range'],
      maxAge: 7200,
    });
  }

  const machine = options.machine ?? {};
  const limits = new HallLimits(options);
  for (const deployment of DEPLOYMENTS) {
    const rooms = new LiveRooms(deployment, databases[deployment], clock);
    // Open streams would otherwise keep the server from closing.
    app.addHook('preClose', (done) => {
      rooms.close();
      done();
    });
    serveApi(app, API_PATHS[deployment], {
      db: databases[deployment],
      clock,
      random: options.random ?? SECURE_RANDOM,
      apiKey,
      machine,
      limits,
      rooms,
    });
  }
  serveHealth(app, databases, machine.places);
  serveDocs(app, apiKey !== undefined);
  if (pages) await servePages(app, pages, databases[1]);
  return app;
}
