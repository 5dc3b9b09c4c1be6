import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { copyTables, type OnProgress } from '../db/copy-tables';
import { formatOf, migrate } from '../db/migrate';
import { inSnapshot, withDb } from '../db/snapshot';
import { openSqlite, readSqlite } from '../db/sqlite';
import { copySqlite, foldLog, placeSqlite } from '../db/sqlite-files';
import type { Db } from '../db/tables';
import { openStore, type PostgresStore, type SqliteStore, type Store } from '../stores/stores';
import type { Steps } from './make';
import { syncFolder } from './sync-folder';

export interface Load {
  readonly file: string;
  readonly into: Store;
}

interface Loading {
  readonly scratchDir: string;
  readonly steps: Steps;
  /** Changes the new data before anybody sees it. */
  readonly amend?: (trx: Db) => Promise<void>;
  /** Runs when all the new data is ready, and none is in place. */
  readonly beforeSwap?: () => void;
}

async function withUpgradedCopy(
  file: string,
  scratchDir: string,
  onProgress: OnProgress,
  use: (copy: string) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(join(scratchDir, 'loading-'));
  try {
    const copy = join(folder, 'copy.sqlite');
    await copySqlite(file, copy, onProgress);
    await withDb(openSqlite(copy), migrate);
    await use(copy);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function loadSqlite(
  file: string,
  into: SqliteStore,
  how: Loading,
  rest: () => Promise<void>,
): Promise<void> {
  const onProgress = how.steps(`Writing Cartella ${into.deployment} to ${into.name}`);
  return withUpgradedCopy(file, dirname(into.file), onProgress, async (copy) => {
    const { amend } = how;
    if (amend) await withDb(openSqlite(copy), (db) => db.transaction().execute(amend));
    await foldLog(copy);
    await rest();
    placeSqlite(copy, into.file);
    syncFolder(dirname(into.file));
  });
}

async function loadPostgres(
  file: string,
  into: PostgresStore,
  how: Loading,
  rest: () => Promise<void>,
): Promise<void> {
  if ((await withDb(readSqlite(file), formatOf)).state === 'older') {
    const onProgress = how.steps(`Upgrading a copy of ${file}`);
    mkdirSync(how.scratchDir, { recursive: true, mode: 0o700 });
    return withUpgradedCopy(file, how.scratchDir, onProgress, (copy) =>
      loadPostgres(copy, into, how, rest),
    );
  }
  const onProgress = how.steps(`Writing Cartella ${into.deployment} to ${into.name}`);
  await withDb(openStore(into), async (postgres) => {
    await migrate(postgres);
    await postgres.transaction().execute(async (to) => {
      const rows = await withDb(readSqlite(file), (sqlite) =>
        inSnapshot(sqlite, (from) => copyTables(from, to, onProgress)),
      );
      how.steps(`Read ${rows} rows back, and found them the same`);
      await how.amend?.(to);
      await rest();
    });
    // Only now: in the transaction it would lock catalogues that the other database needs too.
    await sql`analyze`.execute(postgres);
  });
}

/** Replaces each store's data with a SQLite file's. None is replaced until all of them are ready. */
export async function loadAll([load, ...others]: readonly Load[], how: Loading): Promise<void> {
  if (!load) return how.beforeSwap?.();
  const rest = (): Promise<void> => loadAll(others, how);
  const { file, into } = load;
  await (into.kind === 'sqlite'
    ? loadSqlite(file, into, how, rest)
    : loadPostgres(file, into, how, rest));
}
