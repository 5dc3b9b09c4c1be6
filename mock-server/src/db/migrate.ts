import { Migrator, sql, type Migration } from 'kysely';
import { isPostgres } from './batches';
import type { OnProgress } from './copy-tables';
import * as accounts from './migrations/0001-accounts';
import * as ledger from './migrations/0002-ledger';
import * as games from './migrations/0003-games';
import * as reports from './migrations/0004-reports';
import * as promotions from './migrations/0005-promotions';
import * as network from './migrations/0006-network';
import * as housekeeping from './migrations/0007-housekeeping';
import * as patternsAndVoices from './migrations/0008-patterns-and-voices';
import * as runningTimeAndStorage from './migrations/0009-running-time-and-storage';
import * as cashiersAndShifts from './migrations/0010-cashiers-and-shifts';
import * as reserves from './migrations/0011-reserves';
import * as rooms from './migrations/0012-rooms';
import * as menuAndFirstSteps from './migrations/0013-menu-and-first-steps';
import * as tax from './migrations/0015-tax';
import * as statements from './migrations/0016-statements';
import * as compactGames from './migrations/0017-compact-games';
import type { Db } from './tables';
import { explain } from './trouble';

interface LongMigration {
  up(db: Parameters<Migration['up']>[0], onProgress: OnProgress): Promise<void>;
}

/** A released migration is never edited: a change is a new one at the end. */
const MIGRATIONS: Record<string, LongMigration> = {
  '0001-accounts': accounts,
  '0002-ledger': ledger,
  '0003-games': games,
  '0004-reports': reports,
  '0005-promotions': promotions,
  '0006-network': network,
  '0007-housekeeping': housekeeping,
  '0008-patterns-and-voices': patternsAndVoices,
  '0009-running-time-and-storage': runningTimeAndStorage,
  '0010-cashiers-and-shifts': cashiersAndShifts,
  '0011-reserves': reserves,
  '0012-rooms': rooms,
  '0013-menu-and-first-steps': menuAndFirstSteps,
  '0015-tax': tax,
  '0016-statements': statements,
  '0017-compact-games': compactGames,
};

const NEWER = 'The database was written by a newer release of bingo-hall, and was left as it is.';

export interface Format {
  readonly state: 'empty' | 'older' | 'current';
  readonly lastMigration: string | undefined;
}

/** An extension such as pg_stat_statements brings views and tables, which are no program's data. */
async function extensionTables(db: Db): Promise<string[]> {
  if (!isPostgres(db)) return [];
  const { rows } = await sql<{ relname: string }>`
    select relname from pg_class join pg_depend on objid = pg_class.oid
    where classid = 'pg_class'::regclass and deptype = 'e'`.execute(db);
  return rows.map(({ relname }) => relname);
}

/** Only reads. It refuses a database that this release must not touch. */
export async function formatOf(db: Db): Promise<Format> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) {
    const ofExtensions = await extensionTables(db);
    if (tables.every(({ name }) => ofExtensions.includes(name))) {
      return { state: 'empty', lastMigration: undefined };
    }
    throw new Error("It holds another program's tables, and was left as it is.");
  }
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  if (rows.some(({ name }) => !(name in MIGRATIONS))) throw new Error(NEWER);
  const names = Object.keys(MIGRATIONS);
  const state = rows.length === 0 ? 'empty' : rows.length < names.length ? 'older' : 'current';
  return { state, lastMigration: names[rows.length - 1] };
}

/** All the way, or up to and with the migration named `last`. */
export async function migrate(
  db: Db,
  last?: string,
  onProgress: OnProgress = () => undefined,
): Promise<void> {
  const migrations = Object.entries(MIGRATIONS).map(([name, migration]): [string, Migration] => [
    name,
    { up: (trx) => migration.up(trx, onProgress) },
  ]);
  const provider = { getMigrations: () => Promise.resolve(Object.fromEntries(migrations)) };
  const migrator = new Migrator({ db, provider });
  const { error } = await (last ? migrator.migrateTo(last) : migrator.migrateToLatest());
  if (error === undefined) return;
  const reason = explain(error);
  throw new Error(
    reason.startsWith('corrupted migrations')
      ? NEWER
      : `The database could not be brought up to date. ${reason}`,
    { cause: error },
  );
}
