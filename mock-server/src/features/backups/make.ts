import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEPLOYMENTS } from '@bingo-hall/shared/sites';
import { sql } from 'kysely';
import { copyTables, type OnProgress } from '../../db/copy-tables';
import { formatOf, migrate } from '../../db/migrate';
import { inSnapshot, withDb } from '../../db/snapshot';
import { openSqlite } from '../../db/sqlite';
import { failingAs, TROUBLES } from '../../db/trouble';
import {
  freeName,
  nextNumber,
  backupFolderOf,
  type BackupReason,
} from '../../domain/backup-folder/backup-folder';
import { writeManifest } from '../../domain/backup-folder/manifest';
import { noteBackup } from '../../domain/backup-folder/outcome';
import { siteProfilesFile } from '../../domain/settings/site-profiles';
import { freeBytesAt, syncFolder } from '../../plumbing/files/folders';
import { renameDurably } from '../../plumbing/files/replace';
import { withScratchFolder } from '../../plumbing/files/scratch';
import { checkSqlite, copySqlite } from '../../plumbing/stores/sqlite-files';
import {
  databaseFile,
  openStore,
  type DataLocations,
  type Store,
} from '../../plumbing/stores/stores';

/** A backup must not take the last of the disk from a game in play. */
const SPARE_BYTES = 16 * 2 ** 20;

/** Announces a step of long work, and gives the function that its progress is told to. */
export type Steps = (step: string) => OnProgress;

export interface BackupPlan {
  readonly stores: readonly Store[];
  readonly occasion: BackupReason;
  readonly steps: Steps;
  readonly now?: Date;
  readonly isClockInDoubt?: boolean;
}

/** A backup of PostgreSQL is a SQLite file too, so that any backup restores to either store. */
async function save(store: Store, folder: string, onProgress: OnProgress): Promise<void> {
  const file = databaseFile(folder, store.deployment);
  if (store.kind === 'sqlite') {
    if (freeBytesAt(folder) < statSync(store.file).size + SPARE_BYTES)
      throw new Error(TROUBLES.full);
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

/** Gives the copy. It is flushed: left empty by a power cut, it would spoil a backup or stop a start. */
export function copyProfiles(fromFolder: string, toFolder: string): string {
  const file = siteProfilesFile(toFolder);
  writeFileSync(file, readFileSync(siteProfilesFile(fromFolder)), { flush: true });
  return file;
}

/** Gives the new backup's folder. It is there whole and checked, or not at all. */
export async function makeBackup(places: DataLocations, plan: BackupPlan): Promise<string> {
  const { stores, occasion, steps, now = new Date(), isClockInDoubt } = plan;
  const backupFolder = backupFolderOf(places);
  const backup = await failingAs(`No backup was made in ${backupFolder}.`, () =>
    withScratchFolder(backupFolder, async (scratch) => {
      const draft = join(scratch, 'backup');
      mkdirSync(draft, { mode: 0o700 });
      for (const store of stores) {
        const onProgress = steps(`Backing up Cartella ${store.deployment}`);
        await failingAs(`Cartella ${store.deployment}:`, () => save(store, draft, onProgress));
      }
      if (existsSync(siteProfilesFile(places.dataDir))) copyProfiles(places.dataDir, draft);
      const madeAt = now.toISOString();
      await writeManifest(draft, { madeAt, number: nextNumber(backupFolder), isClockInDoubt });
      syncFolder(draft);
      const folder = freeName(backupFolder, occasion, now);
      await renameDurably(draft, folder);
      return folder;
    }),
  );
  if (stores.length === DEPLOYMENTS.length) await noteBackup(places, now);
  return backup;
}
