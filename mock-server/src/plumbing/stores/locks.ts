import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { isLocked, lockFile } from '../../db/lock-file';
import { SERVER_NAME } from '../../db/postgres';
import { withDb } from '../../db/snapshot';
import type { Db } from '../../db/tables';
import { ensureFolder } from '../files/folders';
import { opening, openStore, type PostgresStore, type SqliteStore, type Store } from './stores';

const TURN = 75_000;
const LONGEST_WAIT_MS = 60 * 60 * 1000;

export type Release = () => void | Promise<void>;

function lockPath(store: SqliteStore, name: 'serving' | 'turn'): string {
  const folder = dirname(store.file);
  ensureFolder(folder);
  return join(folder, `.${name}-${store.deployment}.lock`);
}

/** Held for as long as a server runs. On PostgreSQL its connections say the same. */
export function markInUse(store: SqliteStore): Release {
  return lockFile(lockPath(store, 'serving'), 'shared', LONGEST_WAIT_MS);
}

async function lockPostgres(store: PostgresStore, other?: Db): Promise<Db & { end: Release }> {
  const db = openStore(store);
  const trx = await db.startTransaction().execute();
  const end = (): Promise<void> =>
    withDb(db, () =>
      trx
        .rollback()
        .execute()
        .catch(() => undefined),
    );
  try {
    if (other) await refuseSameDatabase(other, trx);
    await sql`select pg_advisory_xact_lock(${TURN})`.execute(trx);
  } catch (error) {
    await end();
    throw error;
  }
  return Object.assign(trx, { end });
}

/** Two addresses can name one database. Only then does a lock taken through one stop the other. */
async function refuseSameDatabase(first: Db, second: Db): Promise<void> {
  const key = TURN + 1 + Math.floor(Math.random() * 2 ** 48);
  const lock = sql<{ taken: boolean }>`select pg_try_advisory_xact_lock(${key}) as taken`;
  await lock.execute(first);
  if ((await lock.execute(second)).rows[0]?.taken) return;
  throw new Error(
    'BINGO_DATABASE_URL and BINGO_DATABASE_URL_2 name the same database. Each needs its own.',
  );
}

/** One process at a time sets up, upgrades or replaces the data. The others wait for it. */
export async function inTurn<Result>(
  stores: Store[],
  work: () => Promise<Result>,
): Promise<Result> {
  const releases: Release[] = [];
  let postgres: Db | undefined;
  try {
    for (const store of stores) {
      await opening(store, async () => {
        if (store.kind === 'sqlite') {
          releases.push(lockFile(lockPath(store, 'turn'), 'exclusive', LONGEST_WAIT_MS));
        } else {
          const lock = await lockPostgres(store, postgres);
          releases.push(lock.end);
          postgres = lock;
        }
      });
    }
    return await work();
  } finally {
    for (const release of releases) await release();
  }
}

async function isInUse(store: Store): Promise<boolean> {
  if (store.kind === 'postgres') {
    const servers = sql`select 1 from pg_stat_activity
      where datname = current_database() and application_name = ${SERVER_NAME}`;
    return withDb(openStore(store), async (db) => (await servers.execute(db)).rows.length > 0);
  }
  return isLocked(lockPath(store, 'serving'));
}

/** Refuses while a server is using the data, and makes one that starts meanwhile wait. */
export function withoutServers<Result>(
  stores: Store[],
  work: () => Promise<Result>,
): Promise<Result> {
  return inTurn(stores, async () => {
    for (const store of stores) {
      if (await isInUse(store)) throw new Error(`A server is using ${store.name}. Stop it first.`);
    }
    return work();
  });
}
