import { renameSync, rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import type { OnProgress } from './copy-tables';

const PAGES_AT_ONCE = 1000;

/** What SQLite keeps beside a database, and would lay over any file that took its name. */
export const SIDE_FILES = ['-wal', '-shm', '-journal'];

/** Reads every page. `integrity_check` also holds each index against its table, and takes longer. */
export function checkSqlite(file: string, check: 'quick_check' | 'integrity_check'): void {
  const database = new Sqlite(file, { readonly: true });
  try {
    const verdict = String(database.pragma(`${check}(1)`, { simple: true }));
    if (verdict !== 'ok') throw new Sqlite.SqliteError(verdict, 'SQLITE_CORRUPT');
  } finally {
    database.close();
  }
}

/** Copies the database as it stood at one moment into one plain file, while others write to it. */
export async function copySqlite(from: string, to: string, onProgress: OnProgress): Promise<void> {
  const source = new Sqlite(from, { readonly: true });
  try {
    // Without an open read, the copy would start over after every write.
    source.exec('begin; select count(*) from sqlite_master');
    await source.backup(to, {
      progress({ totalPages, remainingPages }) {
        onProgress(totalPages - remainingPages, totalPages);
        return PAGES_AT_ONCE;
      },
    });
  } finally {
    source.close();
  }
  foldLog(to);
}

/** Leaves all the data in the one file, or fails. Merely closing says nothing when the disk is full. */
export function foldLog(file: string): void {
  const database = new Sqlite(file);
  try {
    database.pragma('journal_mode = delete');
  } finally {
    database.close();
  }
}

export function placeSqlite(folded: string, file: string): void {
  for (const ending of SIDE_FILES) rmSync(file + ending, { force: true });
  renameSync(folded, file);
}
