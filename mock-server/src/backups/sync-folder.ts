import { closeSync, fsyncSync, openSync } from 'node:fs';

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
