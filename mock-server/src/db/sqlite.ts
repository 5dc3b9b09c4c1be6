import Sqlite from 'better-sqlite3';
import { CompiledQuery, Kysely, SqliteAdapter, SqliteDialect, SqliteDriver } from 'kysely';
import type { DatabaseConnection, SqliteDatabase, TransactionSettings } from 'kysely';
import type { Db } from './tables';

const KEPT_STATEMENTS = 300;

/** SQLite can roll schema changes back, so a power cut never leaves half a migration. */
class TransactionalDdlAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** A writer waits for its turn at the start. Halfway, it would fail if a command had written since. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    const begin = settings?.accessMode === 'read only' ? 'begin' : 'begin immediate';
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

/** Preparing a statement costs more than running it. */
function keepingStatements(database: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, Sqlite.Statement>();
  return {
    close: () => database.close(),
    get inTransaction() {
      return database.inTransaction;
    },
    prepare(text) {
      if (statements.size > KEPT_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? database.prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}

function kyselyOn(connection: Sqlite.Database): Db {
  const config = { database: keepingStatements(connection) };
  const dialect = Object.assign(new SqliteDialect(config), {
    createAdapter: () => new TransactionalDdlAdapter(),
    createDriver: () => new ImmediateDriver(config),
  });
  const db: Db = new Kysely({ dialect });
  // Kysely closes only a connection that it has used, and Windows cannot move a file that is open.
  const destroy = db.destroy.bind(db);
  return Object.assign(db, { destroy: () => destroy().then(() => void connection.close()) });
}

export function openSqlite(file: string): Db {
  const database = new Sqlite(file);
  database.pragma('journal_mode = WAL');
  // An answered write must outlive a power cut.
  database.pragma('synchronous = FULL');
  // On macOS, a plain fsync leaves the write in the disk's cache.
  database.pragma('fullfsync = ON');
  database.pragma('foreign_keys = ON');
  return kyselyOn(database);
}

export function readSqlite(file: string): Db {
  return kyselyOn(new Sqlite(file, { readonly: true }));
}
