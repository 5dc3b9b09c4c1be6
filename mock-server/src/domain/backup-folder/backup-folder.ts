import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { addisDay, addisTime } from '@bingo-hall/shared/calendar';
import { pathsIn, remove } from '../../plumbing/files/folders';
import type { DataLocations } from '../../plumbing/stores/stores';
import { findManifest, hasManifest } from './manifest';

export type BackupReason = 'manual' | 'daily' | 'before-upgrade' | 'mid-upgrade' | 'before-restore';

interface StoredBackup {
  readonly folder: string;
  /** 0 for a backup from before they were numbered. */
  readonly number: number;
  readonly madeAt: string;
  readonly isClockInDoubt: boolean;
}

/** The folder that backups go into. */
export function backupFolderOf({ dataDir, backupDir }: DataLocations): string {
  return backupDir ?? join(dataDir, 'backups');
}

/** Such as `2026-03-10-213005`, by the clock in Addis Ababa. */
export function stampOf(now: Date): string {
  const seconds = String(now.getUTCSeconds()).padStart(2, '0');
  return `${addisDay(now)}-${addisTime(now).replace(':', '')}${seconds}`;
}

export function freeName(backupFolder: string, occasion: BackupReason, now: Date): string {
  for (let copy = 1; ; copy++) {
    const folder = join(backupFolder, `${occasion}-${stampOf(now)}${copy > 1 ? `-${copy}` : ''}`);
    if (!existsSync(folder)) return folder;
  }
}

/** In the order they were made, oldest first. */
function inOrder(folders: readonly string[]): StoredBackup[] {
  return folders
    .map((folder) => {
      const { number = 0, madeAt = '', isClockInDoubt = false } = findManifest(folder) ?? {};
      return { folder, number, madeAt, isClockInDoubt };
    })
    .sort((a, b) => a.number - b.number || (a.madeAt + a.folder < b.madeAt + b.folder ? -1 : 1));
}

/** A backup that somebody has renamed is not among them, and so is never deleted. */
function backupsIn(backupFolder: string, occasion: BackupReason): StoredBackup[] {
  const pattern = new RegExp(`^${occasion}-\\d{4}-\\d\\d-\\d\\d-\\d{6}(-\\d+)?$`);
  return inOrder(pathsIn(backupFolder).filter((folder) => pattern.test(basename(folder))));
}

export function nextNumber(backupFolder: string): number {
  return (inOrder(pathsIn(backupFolder)).at(-1)?.number ?? 0) + 1;
}

export function hasDailyBackup(backupFolder: string, now: Date): boolean {
  return basename(backupsIn(backupFolder, 'daily').at(-1)?.folder ?? '').includes(addisDay(now));
}

/**
 * Call it after making a backup. Those made under a wrong clock are counted apart, so that they push
 * out only each other. They go too, once `count` rightly dated ones have been made since.
 */
export async function keepLast(
  count: number,
  occasion: BackupReason,
  backupFolder: string,
): Promise<void> {
  const all = backupsIn(backupFolder, occasion);
  const newest = all.at(-1);
  if (!newest) return;
  const isMisdated = ({ isClockInDoubt, folder }: StoredBackup): boolean =>
    isClockInDoubt || (!newest.isClockInDoubt && folder > newest.folder);
  const misdated = all.filter(isMisdated);
  const dated = all.filter((one) => !isMisdated(one));

  const oldestKept = newest.isClockInDoubt ? undefined : dated.at(-count);
  const spent = [
    ...misdated.slice(0, -count),
    ...all.slice(0, oldestKept ? all.indexOf(oldestKept) : 0),
  ];
  for (const { folder } of spent) await remove(folder);
}

/** The latest backup that holds a database file of this name. */
export function lastBackupOf(file: string, backupFolder: string): string | undefined {
  const holders = pathsIn(backupFolder).filter((folder) =>
    existsSync(join(folder, basename(file))),
  );
  return inOrder(holders.filter(hasManifest)).at(-1)?.folder;
}
