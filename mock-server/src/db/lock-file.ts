import { DatabaseSync } from '@photostructure/sqlite';
import { codeOf } from './trouble';

const BEGIN = { shared: 'begin; select * from sqlite_master', exclusive: 'begin exclusive' };

/**
 * Gives the function that releases it. SQLite's own locks work on every system, and a power cut
 * leaves none behind.
 */
export function lockFile(file: string, kind: keyof typeof BEGIN, waitMs: number): () => void {
  const lock = new DatabaseSync(file, { timeout: waitMs });
  try {
    lock.exec(`pragma journal_mode = memory; ${BEGIN[kind]}`);
  } catch (error) {
    lock.close();
    throw error;
  }
  return () => lock.close();
}

export function isLocked(file: string): boolean {
  try {
    lockFile(file, 'exclusive', 0)();
    return false;
  } catch (error) {
    if (codeOf(error) === 'SQLITE_BUSY') return true;
    throw error;
  }
}
