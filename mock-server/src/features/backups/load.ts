import { join } from 'node:path';
import { sql } from 'kysely';
import { copyTables, type OnProgress } from '../../db/copy-tables';
import { formatOf, migrate } from '../../db/migrate';
import { inSnapshot, withDb } from '../../db/snapshot';
import { openSqlite, readSqlite } from '../../db/sqlite';
import type { Db } from '../../db/tables';
import { replaceAll, type Replacement } from '../../plumbing/files/replace';
import { copySqlite, foldLog, prepareToReplace } from '../../plumbing/stores/sqlite-files';
import {
  openStore,
  type PostgresStore,
  type SqliteStore,
  type Store,
} from '../../plumbing/stores/stores';
import type { Steps } from './make';

export interface Load {
  readonly file: string;
  readonly into: Store;
}

interface Loading {
  /** A folder beside the SQLite stores, which is removed afterwards. */
  readonly scratch: string;
  readonly steps: Steps;
  /** Changes the new data before anybody sees it. */
  readonly amend?: (trx: Db) => Promise<void>;
  /** Files that take their places together with the databases. */
  readonly otherFiles?: readonly Replacement[];
}

async function upgradedCopy(
  { file, into }: Load,
  scratch: string,
  onProgress: OnProgress,
): Promise<string> {
  const copy = join(scratch, `copy-${into.deployment}.sqlite`);
  await copySqlite(file, copy, onProgress);
  await withDb(openSqlite(copy), (db) => migrate(db, undefined, onProgress));
  return copy;
}

async function draftSqlite(file: string, into: SqliteStore, how: Loading): Promise<Replacement> {
  const onProgress = how.steps(`Writing Cartella ${into.deployment} to ${into.name}`);
  const draft = await upgradedCopy({ file, into }, how.scratch, onProgress);
  const { amend } = how;
  if (amend) await withDb(openSqlite(draft), (db) => db.transaction().execute(amend));
  await foldLog(draft);
  return { draft, file: into.file };
}

/** Commits only once `rest` has succeeded. */
async function loadPostgres(
  given: string,
  into: PostgresStore,
  how: Loading,
  rest: () => Promise<void>,
): Promise<void> {
  const file =
    (await withDb(readSqlite(given), formatOf)).state === 'older'
      ? await upgradedCopy(
          { file: given, into },
          how.scratch,
          how.steps(`Upgrading a copy of ${given}`),
        )
      : given;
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
    // This waits for the commit, since in the transaction it would lock catalogues that both databases need.
    await sql`analyze`.execute(postgres);
  });
}

/**
 * Replaces each store's data with a SQLite file's. None is replaced until all of them are ready.
 * The files move before PostgreSQL commits, since a move is the likelier to fail.
 */
export async function loadAll(loads: readonly Load[], how: Loading): Promise<void> {
  const drafts: Replacement[] = [];

  async function load([next, ...others]: readonly Load[]): Promise<void> {
    if (!next) {
      for (const { file } of drafts) await prepareToReplace(file);
      // The last file needs no spare copy, and the first deployment is usually the larger.
      return replaceAll([...(how.otherFiles ?? []), ...drafts.toReversed()]);
    }
    const { file, into } = next;
    if (into.kind === 'postgres') return loadPostgres(file, into, how, () => load(others));
    drafts.push(await draftSqlite(file, into, how));
    return load(others);
  }
  await load(loads);
}
