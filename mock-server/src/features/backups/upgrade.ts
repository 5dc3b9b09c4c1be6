import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { OnProgress } from '../../db/copy-tables';
import { migrate } from '../../db/migrate';
import { withDb } from '../../db/snapshot';
import { openSqlite } from '../../db/sqlite';
import { keepLast, lastBackupOf, backupFolderOf } from '../../domain/backup-folder/backup-folder';
import { renameDurably } from '../../plumbing/files/replace';
import { withScratchFolder } from '../../plumbing/files/scratch';
import { checkSqlite, foldLog, prepareToReplace } from '../../plumbing/stores/sqlite-files';
import {
  inspect,
  opening,
  openStore,
  storesOf,
  type DataLocations,
  type Store,
} from '../../plumbing/stores/stores';
import { makeBackup, type Steps } from './make';

/** A larger file would slow the start. It is checked by each backup instead. */
const CHECKED_AT_START_BYTES = 64 * 2 ** 20;

const KEPT_BEFORE_UPGRADES = 3;

/** A new file gets its name only when whole, so that a failed first start leaves nothing in the way. */
async function migrateStore(store: Store, onProgress?: OnProgress): Promise<void> {
  if (store.kind === 'postgres' || existsSync(store.file)) {
    return withDb(openStore(store), (db) => migrate(db, undefined, onProgress));
  }
  await withScratchFolder(dirname(store.file), async (scratch) => {
    const draft = join(scratch, 'new.sqlite');
    await withDb(openSqlite(draft), migrate);
    await foldLog(draft);
    await prepareToReplace(store.file);
    await renameDurably(draft, store.file);
  });
}

/** A new file in its place would look like a fresh hall, and its daily backups would push out the real ones. */
function refuseLostFile(store: Store, places: DataLocations): void {
  if (store.kind !== 'sqlite' || existsSync(store.file)) return;
  const backup = lastBackupOf(store.file, backupFolderOf(places));
  if (!backup) return;
  throw new Error(
    `${store.file} is missing. Bring it back with: bingo-hall restore "${backup}". To start afresh, move ${backupFolderOf(places)} away.`,
  );
}

/** Creates or migrates both databases, but only once both are known to be fit for it. */
export async function upgrade(places: DataLocations, steps: Steps): Promise<void> {
  const behind: Store[] = [];
  const older: Store[] = [];
  const files: Store[] = [];
  for (const store of storesOf(places)) {
    refuseLostFile(store, places);
    const { state } = await inspect(store);
    if (state !== 'current') behind.push(store);
    if (state === 'older') older.push(store);
    if (state === 'empty' || store.kind !== 'sqlite') continue;
    files.push(store);
    if (statSync(store.file).size <= CHECKED_AT_START_BYTES) {
      await opening(store, () => checkSqlite(store.file, 'quick_check'));
    }
  }
  if (files.some((store) => behind.includes(store))) {
    // An upgrade that stopped halfway may be tried at every restart. Those backups must not push
    // out the only one that the old release can still read.
    const occasion = files.every((store) => behind.includes(store))
      ? 'before-upgrade'
      : 'mid-upgrade';
    const backup = await makeBackup(places, { stores: files, occasion, steps });
    await keepLast(KEPT_BEFORE_UPGRADES, occasion, backupFolderOf(places));
    steps(`Upgrading the data. It is kept as it was in ${backup}`);
  }
  for (const store of behind) {
    const onProgress = older.includes(store)
      ? steps(`Upgrading Cartella ${store.deployment}`)
      : undefined;
    await opening(store, () => migrateStore(store, onProgress));
  }
}
