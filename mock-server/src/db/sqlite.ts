import Sqlite from 'better-sqlite3';
import { Kysely, SqliteAdapter, SqliteDialect, type DialectAdapter } from 'kysely';
import type { Db } from './tables';

/** SQLite can roll schema changes back, so a power cut never leaves half a migration. */
class TransactionalDdlAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return new TransactionalDdlAdapter();
  }
}

export function openSqlite(file: string): Db {
  const database = new Sqlite(file);
  database.pragma('journal_mode = WAL');
  // An answered write must outlive a power cut.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  return new Kysely({ dialect: new Dialect({ database }) });
}
