import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { addisDay, addisTime } from '@bingo-hall/shared/calendar';
import type { Places } from '../stores/stores';

export type Occasion = 'manual' | 'daily' | 'before-upgrade' | 'mid-upgrade' | 'before-restore';

/** A backup's folder has this ending until it is whole. */
export const UNFINISHED = '.unfinished';
const DAY_MS = 86_400_000;

/** The folder that backups go into. */
export function shelfOf({ dataDir, backupDir }: Places): string {
  return backupDir ?? join(dataDir, 'backups');
}

/** Such as `2026-03-10-213005`, by the clock in Addis Ababa. */
export function stampOf(now: Date): string {
  const seconds = String(now.getUTCSeconds()).padStart(2, '0');
  return `${addisDay(now)}-${addisTime(now).replace(':', '')}${seconds}`;
}

export function freeName(shelf: string, occasion: Occasion, now: Date): string {
  for (let copy = 1; ; copy++) {
    const folder = join(shelf, `${occasion}-${stampOf(now)}${copy > 1 ? `-${copy}` : ''}`);
    if (!existsSync(folder) && !existsSync(folder + UNFINISHED)) return folder;
  }
}

/** Oldest first. A backup that somebody has renamed is not among them, and so is never deleted. */
function namesOn(shelf: string, occasion: Occasion, ending = ''): string[] {
  const pattern = new RegExp(`^${occasion}-\\d{4}-\\d\\d-\\d\\d-\\d{6}(-\\d+)?${ending}$`);
  return (existsSync(shelf) ? readdirSync(shelf) : []).filter((name) => pattern.test(name)).sort();
}

export function hasDailyBackup(shelf: string, now: Date): boolean {
  return namesOn(shelf, 'daily').some((name) => name.includes(addisDay(now)));
}

/** `newest` stays whatever its date, since a laptop's clock can jump back after a power cut. */
export function keepLast(count: number, occasion: Occasion, shelf: string, newest: string): void {
  const folders = (ending?: string): string[] =>
    namesOn(shelf, occasion, ending).map((name) => join(shelf, name));
  const others = folders().filter((folder) => folder !== newest);
  const abandoned = folders(UNFINISHED).filter(
    (folder) => statSync(folder).mtimeMs < Date.now() - DAY_MS / 2,
  );
  for (const folder of [...others.reverse().slice(Math.max(count - 1, 0)), ...abandoned]) {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The latest backup that holds a database file of this name. */
export function lastBackupOf(file: string, shelf: string): string | undefined {
  return (existsSync(shelf) ? readdirSync(shelf) : [])
    .map((name) => join(shelf, name))
    .filter((backup) => !backup.endsWith(UNFINISHED) && existsSync(join(backup, basename(file))))
    .sort((a, b) => statSync(a).mtimeMs - statSync(b).mtimeMs)
    .at(-1);
}
