import { CompiledQuery, Kysely, SqliteAdapter, SqliteDialect, SqliteDriver } from 'kysely';
import type { DatabaseConnection, SqliteDatabase, TransactionSettings } from 'kysely';
import { SqliteConnection } from './sqlite-connection';
import { SqliteLog } from './sqlite-log';
import type { Db, Trx } from './tables';
import { DatabaseAway } from './trouble';

const CACHE_KB = 16_000;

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

function kyselyOn(connection: SqliteConnection): Db {
  const database: SqliteDatabase = {
    prepare: (text) => connection.prepare(text),
    get inTransaction() {
      return connection.inTransaction;
    },
    // Closed below instead: Kysely does not wait for this, and skips a connection that it never used.
    close: () => undefined,
  };
  const dialect = Object.assign(new SqliteDialect({ database }), {
    createAdapter: () => new TransactionalDdlAdapter(),
    createDriver: () => new ImmediateDriver({ database }),
  });
  const db: Db = new Kysely({ dialect });
  const destroy = db.destroy.bind(db);
  return Object.assign(db, { destroy: () => destroy().then(() => connection.close()) });
}

/** A transaction then commits without waiting for the disk, and is answered once the log is synced. */
function syncAfterCommits(db: Db, connection: SqliteConnection, log: SqliteLog): Db {
  async function execute<Result>(work: (trx: Trx) => Promise<Result>): Promise<Result> {
    const { result, hasLog } = await db.connection().execute(async (held) => {
      // A backup's file is written with no log, and SQLite then syncs each commit itself.
      const hasLog = connection.pragma('journal_mode') === 'wal';
      if (hasLog) connection.driver.exec('pragma synchronous = NORMAL');
      try {
        return { hasLog, result: await held.transaction().execute(work) };
      } finally {
        connection.driver.exec('pragma synchronous = FULL');
      }
    });
    try {
      if (hasLog) await log.sync();
    } catch (error) {
      // The write may be there or not, which is how an app takes a database that is away.
      throw new DatabaseAway(error);
    }
    return result;
  }
  const transaction = db.transaction.bind(db);
  const destroy = db.destroy.bind(db);
  return Object.assign(db, {
    transaction: () => Object.assign(transaction(), { execute }),
    destroy: () => log.close().then(destroy),
  });
}

export function openSqlite(file: string): Db {
  const connection = new SqliteConnection(file);
  try {
    connection.driver.exec(`
      pragma journal_mode = WAL;
      -- An answered write must outlive a power cut.
      pragma synchronous = FULL;
      -- On macOS, a plain fsync leaves the write in the disk's cache.
      pragma fullfsync = ON;
      -- Games rewrite the same few pages, so fewer and larger checkpoints copy less.
      pragma wal_autocheckpoint = 4000;
      pragma foreign_keys = ON;
      pragma cache_size = -${CACHE_KB}`);
  } catch (error) {
    connection.driver.close();
    throw error;
  }
  const db = kyselyOn(connection);
  const location = connection.driver.location();
  return location ? syncAfterCommits(db, connection, new SqliteLog(location)) : db;
}

export function readSqlite(file: string): Db {
  return kyselyOn(new SqliteConnection(file, { readOnly: true }));
}
