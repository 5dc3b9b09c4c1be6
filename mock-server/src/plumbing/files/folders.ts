import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  statfsSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';

/** Windows refuses to create a drive's root, even though it is there already. */
export function ensureFolder(folder: string): void {
  if (!existsSync(folder)) mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** A folder that is not there holds nothing. */
export function pathsIn(folder: string): string[] {
  return (existsSync(folder) ? readdirSync(folder) : []).map((name) => join(folder, name));
}

/** Tries a few times, since on Windows a virus scanner holds every new file for a moment. */
export function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 5 });
}

/** A rename is on the disk only once its folder is. Until then a power cut can undo it. */
export function syncFolder(folder: string): void {
  const handle = openSync(folder, 'r');
  try {
    fsyncSync(handle);
  } catch {
    // Windows and some network disks cannot flush a folder. SQLite goes on without it too.
  } finally {
    closeSync(handle);
  }
}

export function freeBytesAt(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}
