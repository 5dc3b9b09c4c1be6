import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { sql } from 'kysely';
import { copyTables, type OnProgress } from '../db/copy-tables';
import { formatOf, migrate } from '../db/migrate';
import { inSnapshot, withDb } from '../db/snapshot';
import { openSqlite } from '../db/sqlite';
import { checkSqlite, copySqlite } from '../db/sqlite-files';
import { failingAs, TROUBLES } from '../db/trouble';
import { siteProfilesFile } from '../pages/site-profiles';
import { databaseFile, openStore, type Places, type Store } from '../stores/stores';
import { writeManifest } from './manifest';
import { freeName, shelfOf, UNFINISHED, type Occasion } from './shelf';
import { syncFolder } from './sync-folder';

/** A backup must not take the last of the disk from a game in play. */
const SPARE_BYTES = 16 * 2 ** 20;

/** Announces a step of long work, and gives the function that its progress is told to. */
export type Steps = (step: string) => OnProgress;

export interface BackupPlan {
  readonly stores: readonly Store[];
  readonly occasion: Occasion;
  readonly steps: Steps;
  readonly now?: Date;
}

/** A backup of PostgreSQL is a SQLite file too, so that any backup restores to either store. */
async function save(store: Store, folder: string, onProgress: OnProgress): Promise<void> {
  const file = databaseFile(folder, store.deployment);
  if (store.kind === 'sqlite') {
    const { bavail, bsize } = statfsSync(folder);
    if (bavail * bsize < statSync(store.file).size + SPARE_BYTES) throw new Error(TROUBLES.full);
    await copySqlite(store.file, file, onProgress);
    await checkSqlite(file, 'integrity_check');
    return;
  }
  await withDb(openStore(store), (postgres) =>
    withDb(openSqlite(file), async (sqlite) => {
      await migrate(sqlite, (await formatOf(postgres)).lastMigration);
      // One plain file, as a copy of SQLite is, and no log as large again beside it.
      await sql`pragma journal_mode = delete`.execute(sqlite);
      await inSnapshot(postgres, (from) =>
        sqlite.transaction().execute((to) => copyTables(from, to, onProgress)),
      );
    }),
  );
}

/** Left empty by a power cut, this small file would spoil a whole backup, or stop a start. */
export function copyProfiles(fromFolder: string, toFolder: string): void {
  const file = siteProfilesFile(toFolder);
  writeFileSync(file + UNFINISHED, readFileSync(siteProfilesFile(fromFolder)), { flush: true });
  renameSync(file + UNFINISHED, file);
  syncFolder(toFolder);
}

/** Gives the new backup's folder. It is there whole and checked, or not at all. */
export function makeBackup(places: Places, plan: BackupPlan): Promise<string> {
  const { stores, occasion, steps, now = new Date() } = plan;
  const shelf = shelfOf(places);
  return failingAs(`No backup was made in ${shelf}.`, async () => {
    const folder = freeName(shelf, occasion, now);
    const unfinished = folder + UNFINISHED;
    mkdirSync(shelf, { recursive: true, mode: 0o700 });
    mkdirSync(unfinished, { mode: 0o700 });
    try {
      for (const store of stores) {
        const onProgress = steps(`Backing up Cartella ${store.deployment}`);
        await failingAs(`Cartella ${store.deployment}:`, () => save(store, unfinished, onProgress));
      }
      if (existsSync(siteProfilesFile(places.dataDir))) copyProfiles(places.dataDir, unfinished);
      await writeManifest(unfinished, now);
      syncFolder(unfinished);
      renameSync(unfinished, folder);
      syncFolder(shelf);
      return folder;
    } finally {
      rmSync(unfinished, { recursive: true, force: true });
    }
  });
}
