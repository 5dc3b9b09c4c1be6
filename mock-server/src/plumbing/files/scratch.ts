import { mkdtempSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isLocked, lockFile } from '../../db/lock-file';
import { ensureFolder, pathsIn, remove } from './folders';

const LOCK = 'in-use.lock';
const LOCK_WAIT_MS = 5000;
/** The first two are what earlier releases left behind. */
const SCRATCH_NAMES =
  /^[a-z-]+-\d{4}-\d\d-\d\d-\d{6}(-\d+)?\.unfinished$|^loading-\w{6}$|^bingo-hall-unfinished-\w{6}$/;

/**
 * Removes what was left by work that was killed, or cut off by the power. A lock, not a date, tells
 * it from work that is still going on, since the clock may be wrong.
 */
export async function removeAbandonedScratch(parent: string): Promise<void> {
  for (const folder of pathsIn(parent).filter((path) => SCRATCH_NAMES.test(basename(path)))) {
    try {
      if (!isLocked(join(folder, LOCK))) await remove(folder);
    } catch {
      // Its owner has just finished, or a scanner holds it. Neither may stop the work that follows.
    }
  }
}

/** Lends `work` a new folder in `parent`, on the same disk, so that files can be moved out of it. */
export async function withScratchFolder<Result>(
  parent: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  ensureFolder(parent);
  await removeAbandonedScratch(parent);
  const folder = mkdtempSync(join(parent, 'bingo-hall-unfinished-'));
  let release: (() => void) | undefined;
  try {
    release = lockFile(join(folder, LOCK), 'exclusive', LOCK_WAIT_MS);
    return await work(folder);
  } finally {
    release?.();
    // A failed clean-up is ignored, so that it cannot hide the work's result. The next run repeats it.
    await remove(folder).catch(() => undefined);
  }
}
