import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { pipelined } from './pipeline';
import { codeOf, DatabaseAway } from './trouble';

const PREPARED_STATEMENTS = 200;
const LONGEST_PREPARED = 4000;
/** A prepared `select *` fails so, once another process has added a column. */
const STALE_STATEMENT = '0A000';

/** Santim and counts come as `bigint`, and their sums as `numeric`. Both fit a number. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

/** Given a config object instead, the driver would copy it in a way that costs as much as the query. */
function submit(
  client: pg.PoolClient,
  text: string,
  values: unknown[],
  name?: string,
): Promise<pg.ResultBuilder> {
  return new Promise((resolve, reject) => {
    const query = new pg.Query(text, values, (error, result) =>
      error ? reject(error) : resolve(result),
    );
    // What is asked in one turn of the event loop leaves in one packet.
    client.connection.stream.cork();
    process.nextTick(() => client.connection.stream.uncork());
    client.query(Object.assign(query, { name }));
  });
}

/** This pool survives a database restart: it reports a broken connection, and replaces it. */
export function createPool(config: pg.PoolConfig): PostgresPool {
  const pool = new pg.Pool({ ...config, types, pipeline: true });
  // An error event with no listener would end the process. The next query reports the failure.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  const names = new Map<string, string>();
  function nameOf(text: string): string | undefined {
    const hasRoom = names.size < PREPARED_STATEMENTS && text.length <= LONGEST_PREPARED;
    if (hasRoom && !names.has(text)) names.set(text, `s${names.size}`);
    return names.get(text);
  }

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch((error: unknown) => {
      throw new DatabaseAway(error);
    });
    let broken: DatabaseAway | undefined;

    async function send(text: string, values: unknown[]): Promise<pg.QueryResult> {
      // A rollback would only wait out another timeout. Closing the connection does the same.
      if (broken) throw broken;
      try {
        return await submit(client, text, values, values.length ? nameOf(text) : undefined);
      } catch (error) {
        const isAnswer = error instanceof pg.DatabaseError && error.severity !== 'FATAL';
        if (isAnswer && codeOf(error) !== STALE_STATEMENT) throw error;
        throw (broken = new DatabaseAway(error));
      }
    }
    const release = (isDiscarded?: boolean): void => client.release(broken ?? isDiscarded);
    // Kysely also types a query on a cursor, which is never opened here.
    return { query: pipelined(send), release } as unknown as PostgresPoolClient;
  }

  return { connect, end: () => pool.end() };
}
