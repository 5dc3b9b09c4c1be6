import { API_PATHS, DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Db } from '../../db/tables';
import { troubleOf } from '../../db/trouble';
import { freeBytesAt } from '../../plumbing/files/folders';
import { storeOf, type DataLocations } from '../../plumbing/stores/stores';

/** Less than SQLite's log needs between two checkpoints. */
const FULL_DISK_BYTES = 4 * 2 ** 20;
const FULL_FOR_MS = 60_000;

const lastFoundFull = new WeakMap<Db, number>();

/** PostgreSQL's disk, or a quota, shows only when a write fails. */
export function noteFailure(db: Db, error: unknown): void {
  if (troubleOf(error) === 'full') lastFoundFull.set(db, performance.now());
}

/** For a supervisor or a load balancer: they ask for no key, and tell nothing but up or down. */
export function serveHealth(
  app: FastifyInstance,
  databases: Record<Deployment, Db>,
  places: DataLocations | undefined,
): void {
  function isFull(deployment: Deployment): boolean {
    const foundAt = lastFoundFull.get(databases[deployment]) ?? -Infinity;
    if (performance.now() < foundAt + FULL_FOR_MS) return true;
    if (!places || storeOf(places, deployment).kind !== 'sqlite') return false;
    return freeBytesAt(places.dataDir) < FULL_DISK_BYTES;
  }

  const isAnswering = (deployment: Deployment): Promise<boolean> =>
    databases[deployment]
      .selectFrom('settings')
      .select('name')
      .limit(1)
      .execute()
      .then(
        () => true,
        () => false,
      );

  async function answerReady(reply: FastifyReply, asked: readonly Deployment[]): Promise<object> {
    const answering = await Promise.all(asked.map(isAnswering));
    const away = asked.filter((_, index) => !answering[index]);
    const full = asked.filter(isFull);
    reply.header('Cache-Control', 'no-store');
    if (away.length + full.length === 0) return { status: 'ready' };
    reply.code(503);
    if (away.length === 0) {
      return {
        status: 'full',
        full,
        message: `The disk of Cartella ${full.join(' and ')} is full.`,
      };
    }
    const message = `The database of Cartella ${away.join(' and ')} is not answering.`;
    return { status: 'away', away, message };
  }

  app.get('/health', (_, reply) =>
    reply.header('Cache-Control', 'no-store').send({ status: 'ok' }),
  );
  app.get('/ready', (_, reply) => answerReady(reply, DEPLOYMENTS));
  for (const deployment of DEPLOYMENTS) {
    app.get(`${API_PATHS[deployment]}/ready`, (_, reply) => answerReady(reply, [deployment]));
  }
}
