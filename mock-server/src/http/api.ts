import {
  CAPABILITIES,
  ENDPOINTS,
  SCHEMAS,
  type Endpoint,
  type EndpointName,
  type RouteSchema,
} from '@bingo-hall/shared/contract';
import type { FastifyInstance, FastifyRequest, FastifySchema } from 'fastify';
import { admit } from '../auth/admit';
import { authRoutes } from '../auth/routes';
import type { Actor } from '../auth/tokens';
import { presetRoutes } from '../bonuses/preset-routes';
import { bonusRoutes } from '../bonuses/routes';
import { cardRoutes } from '../cards/routes';
import type { Db } from '../db/tables';
import { freeGameRoutes } from '../free-games/routes';
import { gameRoutes } from '../games/routes';
import { jackpotRoutes } from '../jackpots/routes';
import { accountRoutes } from '../network/account-routes';
import { networkReportRoutes } from '../network/report-routes';
import { oversightRoutes } from '../network/oversight-routes';
import { operatorRoutes } from '../operators/routes';
import { patternRoutes } from '../patterns/routes';
import { kindReportRoutes } from '../reports/kind-routes';
import { reportRoutes } from '../reports/routes';
import { requestRoutes } from '../requests/routes';
import { shiftRoutes } from '../shifts/routes';
import { voiceRoutes } from '../voices/routes';
import { walletRoutes } from '../wallets/routes';
import type { Call, Routes } from './call';

const ROUTES: Routes = {
  current: ({ now }) => ({ currentTime: now.toISOString() }),
  capabilities: () => ({ capabilities: [...CAPABILITIES] }),
  ...authRoutes,
  ...operatorRoutes,
  ...cardRoutes,
  ...gameRoutes,
  ...jackpotRoutes,
  ...reportRoutes,
  ...kindReportRoutes,
  ...freeGameRoutes,
  ...bonusRoutes,
  ...presetRoutes,
  ...shiftRoutes,
  ...patternRoutes,
  ...voiceRoutes,
  ...networkReportRoutes,
  ...accountRoutes,
  ...walletRoutes,
  ...requestRoutes,
  ...oversightRoutes,
};

export interface ApiOptions {
  readonly db: Db;
  readonly clock: () => Date;
  readonly apiKey: string | undefined;
}

function fastifySchema({ params, query, body, response }: RouteSchema): FastifySchema {
  return {
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    response: { 200: response },
  };
}

/** Serves one deployment. A route exists only through the contract, which names its right. */
export function serveApi(app: FastifyInstance, prefix: string, options: ApiOptions): void {
  const { db, clock, apiKey } = options;
  const actors = new WeakMap<FastifyRequest, Actor | undefined>();

  for (const name of Object.keys(ENDPOINTS) as EndpointName[]) {
    const { method, path, maxBodyBytes }: Endpoint = ENDPOINTS[name];
    const handle = ROUTES[name] as (call: Call<Actor | undefined>) => unknown;

    app.route({
      method,
      url: prefix + path,
      bodyLimit: maxBodyBytes,
      schema: fastifySchema(SCHEMAS[name]),
      // Before the body is read, so that a stranger's upload costs nothing.
      async onRequest(request, reply) {
        reply.header('Cache-Control', 'no-store');
        actors.set(request, await admit(db, request.headers, { name, apiKey, now: clock() }));
      },
      async handler(request, reply) {
        const { params, query, body, headers, ip } = request;
        return await handle({
          ...{ params, query, body },
          db,
          actor: actors.get(request),
          now: clock(),
          address: ip,
          userAgent: headers['user-agent'] ?? '',
          idempotencyKey: headers['idempotency-key']?.toString(),
          setHeader: (header, value) => void reply.header(header, value),
        });
      },
    });
  }
}
