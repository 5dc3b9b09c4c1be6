import Sqlite from 'better-sqlite3';
import { CompiledQuery, Kysely, SqliteAdapter, SqliteDialect, SqliteDriver } from 'kysely';
import type { DatabaseConnection, SqliteDatabase, TransactionSettings } from 'kysely';
import type { OnProgress } from './copy-tables';
import type { Db } from './tables';

const KEPT_STATEMENTS = 300;
const PAGES_AT_ONCE = 1000;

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
  database.pragma('foreign_keys = ON');
  return kyselyOn(database);
}

export function readSqlite(file: string): Db {
  return kyselyOn(new Sqlite(file, { readonly: true }));
}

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

/** Leaves one file, which can be read from a disk that cannot be written to. */
function foldLog(file: string): void {
  const database = new Sqlite(file);
  try {
    database.pragma('journal_mode = delete');
  } finally {
    database.close();
  }
}
