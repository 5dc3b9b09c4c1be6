import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, PostgresDialect, type TransactionBuilder } from 'kysely';
import pg, { type PoolConfig } from 'pg';
import { createPool } from './postgres-pool';
import type { Db, Tables, Trx } from './tables';
import { codeOf } from './trouble';

/** How a command knows that a server is connected. */
export const SERVER_NAME = 'bingo-hall server';

const DEADLOCK_OR_SERIALIZATION = ['40P01', '40001'];
const ATTEMPTS = 5;

const CONNECTIONS = {
  /** A request is answered within seconds, whatever has become of the database. */
  serving: {
    application_name: SERVER_NAME,
    max: 10,
    idleTimeoutMillis: 0,
    connectionTimeoutMillis: 3000,
    query_timeout: 6000,
    // Set by a statement, since PgBouncer refuses them as start-up parameters. The second keeps a
    // process that hangs from holding a hall's rows locked against the others.
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool does wait for it.
    onConnect: (client) =>
      client.query('set statement_timeout = 5000; set idle_in_transaction_session_timeout = 15000'),
  },
  /** Migrations, backups and audits take as long as they take. */
  maintenance: { application_name: 'bingo-hall command', connectionTimeoutMillis: 10_000 },
} satisfies Record<string, PoolConfig>;

export type Purpose = keyof typeof CONNECTIONS;

/** PostgreSQL undoes one side of a deadlock, which is then run again from its start. */
class RetryingKysely extends Kysely<Tables> {
  override transaction(): TransactionBuilder<Tables> {
    const builder = super.transaction();
    const executeOnce = builder.execute.bind(builder);

    async function execute<Result>(work: (trx: Trx) => Promise<Result>): Promise<Result> {
      for (let attempt = 1; ; attempt++) {
        try {
          return await executeOnce(work);
        } catch (error) {
          if (attempt === ATTEMPTS || !DEADLOCK_OR_SERIALIZATION.includes(codeOf(error)))
            throw error;
          await sleep(Math.random() * 20 * attempt);
        }
      }
    }
    return Object.assign(builder, { execute });
  }
}

const configs = new WeakMap<Db, PoolConfig>();

export function openPostgres(url: string, purpose: Purpose = 'serving'): Db {
  const config = {
    connectionString: url,
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
    ...CONNECTIONS[purpose],
  };
  const db = new RetryingKysely({ dialect: new PostgresDialect({ pool: createPool(config) }) });
  configs.set(db, config);
  return db;
}

/** Makes connections outside the pool. Undefined for SQLite. */
export function newClientOf(db: Db): (() => pg.Client) | undefined {
  const config = configs.get(db);
  return config && (() => new pg.Client(config));
}
