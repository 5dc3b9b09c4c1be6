import { existsSync } from 'node:fs';
import { backup } from '@photostructure/sqlite';
import type { OnProgress } from '../../db/copy-tables';
import { SqliteConnection } from '../../db/sqlite-connection';
import { troubleOf } from '../../db/trouble';
import { remove } from '../files/folders';

const PAGES_AT_ONCE = 1000;

/** What SQLite keeps beside a database, and would lay over any file that took its name. */
export const SIDE_FILES = ['-wal', '-shm', '-journal'];

async function using<Result>(
  connection: SqliteConnection,
  work: (connection: SqliteConnection) => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work(connection);
  } finally {
    await connection.close();
  }
}

/** Reads every page. `integrity_check` also holds each index against its table, and takes longer. */
export async function checkSqlite(
  file: string,
  check: 'quick_check' | 'integrity_check',
): Promise<void> {
  const verdict = await using(new SqliteConnection(file, { readOnly: true }), (connection) =>
    String(connection.pragma(`${check}(1)`)),
  );
  if (verdict !== 'ok') throw Object.assign(new Error(verdict), { code: 'SQLITE_CORRUPT' });
}

/** Copies the database as it stood at one moment into one plain file, while others write to it. */
export async function copySqlite(from: string, to: string, onProgress: OnProgress): Promise<void> {
  await using(new SqliteConnection(from, { readOnly: true }), ({ driver }) => {
    // Without an open read, the copy would start over after every write.
    driver.exec('begin; select count(*) from sqlite_master');
    return backup(driver, to, {
      rate: PAGES_AT_ONCE,
      progress: ({ totalPages, remainingPages }) =>
        onProgress(totalPages - remainingPages, totalPages),
    });
  });
  await foldLog(to);
}

/** Leaves all the data in the one file, or fails. Merely closing says nothing when the disk is full. */
export function foldLog(file: string): Promise<void> {
  return using(new SqliteConnection(file), ({ driver }) =>
    driver.exec('pragma journal_mode = delete'),
  );
}

/**
 * Makes `file` safe to replace: its log would be laid over whatever took its name. The log is
 * written into the file, not deleted, so the database is whole if the replacement then fails.
 */
export async function prepareToReplace(file: string): Promise<void> {
  try {
    if (existsSync(file)) await foldLog(file);
  } catch (error) {
    if (troubleOf(error) !== 'damaged') throw error;
  }
  for (const ending of SIDE_FILES) await remove(file + ending);
}
