import {
  CAPABILITIES,
  ENDPOINTS,
  SCHEMAS,
  type Endpoint,
  type EndpointName,
  type RouteSchema,
} from '@bingo-hall/shared/contract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { admit } from '../auth/admit';
import type { Random } from '../auth/random';
import { authRoutes } from '../auth/routes';
import type { Session } from '../auth/tokens';
import { presetRoutes } from '../bonuses/preset-routes';
import { bonusRoutes } from '../bonuses/routes';
import { cardRoutes } from '../cards/routes';
import type { Db } from '../db/tables';
import { freeGameRoutes } from '../free-games/routes';
import { gameRoutes } from '../games/routes';
import { jackpotRoutes } from '../jackpots/routes';
import type { HallLimits, Turns } from '../limits/hall-limits';
import { noteFailure } from '../monitoring/health';
import { monitoringRoutes } from '../monitoring/routes';
import { accountRoutes } from '../network/account-routes';
import { oversightRoutes } from '../network/oversight-routes';
import { networkReportRoutes } from '../network/report-routes';
import { operatorRoutes } from '../operators/routes';
import { patternRoutes } from '../patterns/routes';
import { kindReportRoutes } from '../reports/kind-routes';
import { reportRoutes } from '../reports/routes';
import { requestRoutes } from '../requests/routes';
import { shiftRoutes } from '../shifts/routes';
import { voiceRoutes } from '../voices/routes';
import { walletRoutes } from '../wallets/routes';
import type { Actor } from './actor';
import type { Call, Machine, Routes } from './call';
import { readRequest } from './read-request';
import { writeAnswer } from './write-answer';

const ROUTES: Routes = {
  capabilities: () => ({ capabilities: [...CAPABILITIES] }),
  ...monitoringRoutes,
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
  readonly random: Random;
  readonly apiKey: string | undefined;
  readonly machine: Machine;
  readonly limits: HallLimits;
}

interface Admitted {
  readonly session: Session | undefined;
  readonly turns: Turns;
}

/** Serves one deployment. A route exists only through the contract, which names its right. */
export function serveApi(app: FastifyInstance, prefix: string, options: ApiOptions): void {
  const { db, clock, random, apiKey, machine, limits } = options;
  const admitted = new WeakMap<FastifyRequest, Admitted>();

  for (const name of Object.keys(ENDPOINTS) as EndpointName[]) {
    const { method, path, maxBodyBytes }: Endpoint = ENDPOINTS[name];
    const schema: RouteSchema = SCHEMAS[name];
    const handle = ROUTES[name] as (call: Call<Actor | undefined>) => unknown;

    app.route({
      method,
      url: prefix + path,
      bodyLimit: maxBodyBytes,
      // Before the body is read, so that a stranger's upload costs nothing.
      async onRequest(request, reply) {
        reply.header('Cache-Control', 'no-store');
        const session = await limits.lookUp(request, () =>
          admit(db, request.headers, { name, apiKey, now: clock() }),
        );
        admitted.set(request, {
          session,
          turns: await limits.admit(name, session, request, reply),
        });
      },
      onError(_request, _reply, error, done) {
        noteFailure(db, error);
        done();
      },
      handler(request, reply) {
        const { session, turns } = admitted.get(request) as Admitted;
        const { headers, ip } = request;
        return turns.run(async () => {
          const answer = await handle({
            ...readRequest(schema, request),
            db,
            machine,
            random,
            actor: session?.actor,
            hallId: session?.hallId,
            now: clock(),
            address: ip,
            userAgent: headers['user-agent'] ?? '',
            idempotencyKey: headers['idempotency-key']?.toString(),
            setHeader: (header, value) => void reply.header(header, value),
          });
          reply.type('application/json; charset=utf-8');
          return writeAnswer(schema.response, answer, turns);
        });
      },
    });
  }
}
