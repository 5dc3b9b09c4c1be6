import { constants, copyFileSync, existsSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, explain } from '../../db/trouble';
import { remove, syncFolder } from './folders';

/** How Windows says that another program, usually a virus scanner, has the file open. */
const HELD_ELSEWHERE = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_WAITS_MS = [20, 80, 200, 700, 1000, 2000, 2000, 4000];

export interface Replacement {
  readonly draft: string;
  readonly file: string;
}

/** Waits up to ten seconds for another program to let go. The new name then outlives a power cut. */
export async function renameDurably(from: string, to: string): Promise<void> {
  for (let attempt = 0; ; attempt++) {
    try {
      renameSync(from, to);
      break;
    } catch (error) {
      const wait = RETRY_WAITS_MS[attempt];
      if (wait === undefined || !HELD_ELSEWHERE.includes(codeOf(error))) throw error;
      await sleep(wait);
    }
  }
  syncFolder(dirname(to));
}

/** A power cut or a full disk leaves the old text or the new, never a part of either. */
export async function writeWhole(file: string, text: string): Promise<void> {
  const draft = `${file}.${process.pid}.new`;
  try {
    writeFileSync(draft, text, { flush: true });
    await renameDurably(draft, file);
  } finally {
    await remove(draft);
  }
}

/**
 * Moves each draft over its file. If one fails, those before it are put back.
 * The files are copied, not moved, out of the way, so that none is ever missing.
 */
export async function replaceAll([first, ...others]: readonly Replacement[]): Promise<void> {
  if (!first) return;
  const { draft, file } = first;
  if (others.length === 0) return renameDurably(draft, file);

  const earlier = existsSync(file) ? `${file}.replaced` : undefined;
  let isReplaced = false;
  try {
    if (earlier) copyFileSync(file, earlier, constants.COPYFILE_FICLONE);
    await renameDurably(draft, file);
    isReplaced = true;
    await replaceAll(others);
  } catch (error) {
    if (isReplaced) await putBack(file, earlier, error);
    else if (earlier) await remove(earlier);
    throw error;
  }
  if (earlier) await remove(earlier);
}

async function putBack(file: string, earlier: string | undefined, failure: unknown): Promise<void> {
  if (!earlier) return remove(file);
  await renameDurably(earlier, file).catch((cause: unknown) => {
    throw new Error(`${explain(failure)} What ${file} held before is now in ${earlier}.`, {
      cause,
    });
  });
}
