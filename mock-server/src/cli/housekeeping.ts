import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { FastifyBaseLogger } from 'fastify';
import { explain } from '../db/trouble';
import { hasDailyBackup, backupFolderOf } from '../domain/backup-folder/backup-folder';
import { noteBackupFailure } from '../domain/backup-folder/outcome';
import { pruneSpentRows } from '../domain/clock/prune';
import { addRunningTime } from '../domain/clock/running-time';
import { clockWarningOf } from '../domain/clock/wrong-clock';
import { removeAbandonedScratch } from '../plumbing/files/scratch';
import type { Databases } from '../plumbing/stores/open';
import { storesOf } from '../plumbing/stores/stores';
import type { Settings } from './settings';

/** Housekeeping is timed from the server's start, since a hall's laptop is switched off at night. */
const FIRST_AFTER_MS = 5000;
const THEN_EVERY_MS = 30 * 60 * 1000;

function causeOf(error: Error & { stderr?: string }): string {
  return error.stderr?.trim().split('\n').at(-1) ?? explain(error);
}

async function isBackupDue(
  settings: Settings,
  databases: Databases,
  hasBackedUp: boolean,
): Promise<boolean> {
  const now = new Date();
  const hasSqlite = storesOf(settings).some(({ kind }) => kind === 'sqlite');
  if (!hasSqlite || settings.keptBackups === 0) return false;
  if (!hasDailyBackup(backupFolderOf(settings), now)) return true;
  if (hasBackedUp) return false;
  // A clock that falls back at every boot says that it is still the day of the last backup.
  const warnings = await Promise.all(Object.values(databases).map((db) => clockWarningOf(db, now)));
  return warnings.some(Boolean);
}

/** In a process of its own, since checking a large file would hold up every request. */
async function backUp(settings: Settings, signal: AbortSignal): Promise<string> {
  const program = [...process.execArgv, ...process.argv.slice(1, 2)];
  const command = [...program, 'backup', '--daily', '--again'];
  const run = promisify(execFile);
  return (await run(process.execPath, command, { signal, windowsHide: true })).stdout.trim();
}

/** Backs up and prunes for as long as the server runs. Gives the function that stops it. */
export function startHousekeeping(
  settings: Settings,
  databases: Databases,
  log: FastifyBaseLogger,
): () => Promise<void> {
  const stopper = new AbortController();
  const { signal } = stopper;
  const failed = (message: string) => (error: Error) => {
    if (!signal.aborted) log.error({ cause: causeOf(error) }, message);
  };

  let hasBackedUp = false;
  async function backUpIfDue(): Promise<void> {
    for (const folder of [settings.dataDir, backupFolderOf(settings)])
      await removeAbandonedScratch(folder);
    if (!(await isBackupDue(settings, databases, hasBackedUp))) return;
    log.info({ folder: await backUp(settings, signal) }, 'Made the daily backup');
    hasBackedUp = true;
  }

  async function repeat(): Promise<void> {
    for (let wait = FIRST_AFTER_MS; ; wait = THEN_EVERY_MS) {
      await sleep(wait, undefined, { signal });
      await backUpIfDue().catch(async (error: unknown) => {
        // Noted here too, since a backup that was killed could not note its own failure.
        if (!signal.aborted) await noteBackupFailure(settings, causeOf(error as Error));
        failed('The daily backup failed')(error as Error);
      });
      if (wait === FIRST_AFTER_MS) continue;
      for (const db of Object.values(databases)) {
        await addRunningTime(db, wait, new Date())
          .then((minutes) => pruneSpentRows(db, minutes, signal))
          .catch(failed('Old rows were not pruned'));
      }
    }
  }
  const stopped = repeat().catch(failed('The housekeeping stopped'));
  return () => {
    stopper.abort();
    return stopped;
  };
}
