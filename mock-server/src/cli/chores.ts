import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { FastifyBaseLogger } from 'fastify';
import { hasDailyBackup, shelfOf } from '../backups/shelf';
import { pruneIdempotencyKeys } from '../db/prune';
import { explain } from '../db/trouble';
import type { Databases } from '../stores/open';
import { storesOf } from '../stores/stores';
import type { Settings } from './settings';

/** By the time since the start, not the hour of the day: a hall's laptop is off all night. */
const FIRST_AFTER_MS = 5000;
const THEN_EVERY_MS = 30 * 60 * 1000;

/** In a process of its own, since checking a large file would hold up every request. */
async function backUpIfDue(
  settings: Settings,
  log: FastifyBaseLogger,
  signal: AbortSignal,
): Promise<void> {
  const hasSqlite = storesOf(settings).some(({ kind }) => kind === 'sqlite');
  if (!hasSqlite || settings.keptBackups === 0 || hasDailyBackup(shelfOf(settings), new Date()))
    return;
  const command = [...process.execArgv, ...process.argv.slice(1, 2), 'backup', '--daily'];
  const { stdout } = await promisify(execFile)(process.execPath, command, {
    signal,
    windowsHide: true,
  });
  log.info({ folder: stdout.trim() }, 'Made the daily backup');
}

/** Gives the function that stops them. */
export function startChores(
  settings: Settings,
  databases: Databases,
  log: FastifyBaseLogger,
): () => Promise<void> {
  const stopper = new AbortController();
  const { signal } = stopper;
  const failed = (message: string) => (error: Error & { stderr?: string }) => {
    const cause = error.stderr?.trim().split('\n').at(-1) ?? explain(error);
    if (!signal.aborted) log.error({ cause }, message);
  };

  async function repeat(): Promise<void> {
    for (let wait = FIRST_AFTER_MS; ; wait = THEN_EVERY_MS) {
      await sleep(wait, undefined, { signal });
      await backUpIfDue(settings, log, signal).catch(failed('The daily backup failed'));
      for (const db of Object.values(databases)) {
        await pruneIdempotencyKeys(db, new Date(), signal).catch(
          failed('Old keys were not pruned'),
        );
      }
    }
  }
  const stopped = repeat().catch(failed('The chores stopped'));
  return () => {
    stopper.abort();
    return stopped;
  };
}
