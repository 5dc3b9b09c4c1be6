import {
  ENDPOINTS,
  SCHEMAS,
  type Endpoint,
  type EndpointName,
  type RouteSchema,
} from '@bingo-hall/shared/contract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Db } from '../db/tables';
import type { Actor } from '../domain/context/actor';
import type { RequestContext, Machine } from '../domain/context/context';
import { noteFailure } from '../features/monitoring/health';
import type { LiveRooms } from '../features/room/live-rooms';
import type { Random } from '../plumbing/crypto/random';
import { bearerOf } from '../plumbing/http/bearer';
import { EventStream } from '../plumbing/http/event-stream';
import { InSteps } from '../plumbing/http/in-steps';
import { readRequest } from '../plumbing/http/read-request';
import type { Turns } from '../plumbing/http/turns';
import { writeAnswer } from '../plumbing/http/write-answer';
import { admit } from './admit';
import type { Session } from './choose-hall';
import type { HallLimits } from './hall-limits';
import { ROUTES } from './routes';

export interface ApiOptions {
  readonly db: Db;
  readonly clock: () => Date;
  readonly random: Random;
  readonly apiKey: string | undefined;
  readonly machine: Machine;
  readonly limits: HallLimits;
  readonly rooms: LiveRooms;
}

interface Admitted {
  readonly session: Session | undefined;
  readonly turns: Turns;
}

/** Serves one deployment. A route exists only through the contract, which names its right. */
export function serveApi(app: FastifyInstance, prefix: string, options: ApiOptions): void {
  const { db, clock, random, apiKey, machine, limits, rooms } = options;
  const admitted = new WeakMap<FastifyRequest, Admitted>();

  for (const name of Object.keys(ENDPOINTS) as EndpointName[]) {
    const { method, path, maxBodyBytes }: Endpoint = ENDPOINTS[name];
    const schema: RouteSchema = SCHEMAS[name];
    const handle = ROUTES[name] as (context: RequestContext<Actor | undefined>) => unknown;

    app.route({
      method,
      url: prefix + path,
      bodyLimit: maxBodyBytes,
      // This runs before the body is read, so that an upload with no valid token is never read.
      async onRequest(request, reply) {
        reply.header('Cache-Control', 'no-store');
        const session = await limits.lookUp(request, () =>
          admit(db, request, { name, apiKey, now: clock() }),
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
      async handler(request, reply) {
        const { session, turns } = admitted.get(request) as Admitted;
        const { headers, ip } = request;
        const write = (answer: unknown): ReturnType<typeof writeAnswer> => {
          reply.type('application/json; charset=utf-8');
          return writeAnswer(schema.response, answer, turns);
        };
        const result = await turns.run(async () => {
          const answer = await handle({
            db,
            machine,
            rooms,
            random,
            storageBytes: limits.storageBytes,
            actor: session?.actor,
            hallId: session?.hallId,
            now: clock(),
            address: ip,
            userAgent: headers['user-agent'] ?? '',
            bearer: bearerOf(request),
            idempotencyKey: headers['idempotency-key']?.toString(),
            setHeader: (header, value) => void reply.header(header, value),
            // V8 is slow to add fields after a leading spread.
            ...readRequest(schema, request),
          });
          return answer instanceof InSteps || answer instanceof EventStream
            ? answer
            : write(answer);
        });
        if (session?.hasRoom && method !== 'GET') rooms.announce(session.hallId);
        if (result instanceof EventStream) {
          result.open(reply);
          return reply;
        }
        return result instanceof InSteps ? write(await result.finish(turns)) : result;
      },
    });
  }
}
