import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { SERVER_NAME } from '../db/postgres';
import { withDb } from '../db/snapshot';
import type { Db } from '../db/tables';
import { codeOf } from '../db/trouble';
import { opening, openStore, type PostgresStore, type SqliteStore, type Store } from './stores';

const TURN = 75_000;
const LONGEST_WAIT_MS = 60 * 60 * 1000;

export type Release = () => void | Promise<void>;

/** SQLite's own locks work on every system, and a power cut leaves none behind. */
function lockFile(store: SqliteStore, name: string, statement: string, timeout: number): Release {
  const folder = dirname(store.file);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new DatabaseSync(join(folder, `.${name}-${store.deployment}.lock`), { timeout });
  try {
    lock.exec(`pragma journal_mode = memory; ${statement}`);
  } catch (error) {
    lock.close();
    throw error;
  }
  return () => lock.close();
}

/** Held for as long as a server runs. On PostgreSQL its connections say the same. */
export function markInUse(store: SqliteStore): Release {
  return lockFile(store, 'serving', 'begin; select * from sqlite_master', LONGEST_WAIT_MS);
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
          releases.push(lockFile(store, 'turn', 'begin exclusive', LONGEST_WAIT_MS));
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
  try {
    await lockFile(store, 'serving', 'begin exclusive', 0)();
    return false;
  } catch (error) {
    if (codeOf(error) === 'SQLITE_BUSY') return true;
    throw error;
  }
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
