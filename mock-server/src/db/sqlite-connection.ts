import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import type { SqliteDatabase, SqliteStatement } from 'kysely';

const KEPT_STATEMENTS = 300;
const BUSY_WAIT_MS = 5000;

/** The driver frees a statement only when it is garbage, and runs that clean-up a turn later. */
async function freeUnusedStatements(): Promise<void> {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  await nextTurn();
}

/** Until its stack is read, an error holds on to the statement that threw it. */
function withStackRead<Result>(step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    Reflect.get(error as Error, 'stack');
    throw error;
  }
}

/** One connection, in the shape that Kysely's SQLite dialect asks for. */
export class SqliteConnection implements Omit<SqliteDatabase, 'close'> {
  readonly driver: DatabaseSyncInstance;
  /** Preparing a statement costs more than running it. */
  readonly #statements = new Map<string, SqliteStatement>();

  constructor(file: string, { readOnly = false } = {}) {
    this.driver = new DatabaseSync(file, { readOnly, timeout: BUSY_WAIT_MS });
  }

  get inTransaction(): boolean {
    return this.driver.isTransaction;
  }

  prepare(text: string): SqliteStatement {
    const kept = this.#statements.get(text);
    if (kept) return kept;
    if (this.#statements.size > KEPT_STATEMENTS) this.#statements.clear();
    const prepared = this.driver.prepare(text);
    const statement: SqliteStatement = {
      reader: prepared.columns().length > 0,
      all: (values) => withStackRead<unknown[]>(() => prepared.all(...values)),
      run: (values) => withStackRead(() => prepared.run(...values)),
      iterate: (values) => prepared.iterate(...values),
    };
    this.#statements.set(text, statement);
    return statement;
  }

  /** The first value that a pragma answers with. */
  pragma(text: string): unknown {
    return Object.values(this.prepare(`pragma ${text}`).all([])[0] ?? {})[0];
  }

  /**
   * SQLite keeps the file open while any statement is left. Windows could then not move it, and
   * the late close would delete the log of whichever database had taken its name.
   */
  async close(): Promise<void> {
    if (!this.driver.isOpen) return;
    const hasStatements = this.#statements.size > 0;
    this.#statements.clear();
    // Freeing them stops the whole process for a moment, games in play included.
    if (hasStatements && this.driver.location()) await freeUnusedStatements();
    this.driver.close();
  }
}
