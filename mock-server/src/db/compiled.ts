import { SelectQueryNode, type Compilable, type CompiledQuery } from 'kysely';
import { NEEDS_NO_ANSWER } from './pipeline';
import type { Db } from './tables';

class Slot {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

function marked<Row>(compiled: CompiledQuery<Row>): CompiledQuery<Row> {
  const { query, sql } = compiled;
  const givesRows = SelectQueryNode.is(query) || ('returning' in query && query.returning);
  return givesRows ? compiled : { ...compiled, sql: NEEDS_NO_ANSWER + sql };
}

async function run<Row>(db: Db, compiled: CompiledQuery<Row>): Promise<Row[]> {
  // Kysely would hold a transaction's next read back until this one is answered. Handing the turn
  // back at once lets the reads of one `Promise.all` share a round trip.
  const sharesTurn = db.isTransaction && SelectQueryNode.is(compiled.query);
  const { answer } = await db.getExecutor().provideConnection(async (connection) => {
    const answer = connection.executeQuery<Row>(compiled);
    if (!sharesTurn) await answer;
    return { answer };
  });
  return (await answer).rows;
}

/**
 * For the queries of every game, where building the SQL costs more than running it. `build` is
 * called once for each database, with stand-ins for the values: it may pass them on, but never look at them.
 * On PostgreSQL these queries are also `pipelined`.
 */
export function compiledOnce<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Required<Values>) => Promise<Row[]> {
  const queries = new WeakMap<object, CompiledQuery<Row>>();

  return (db, values) => {
    const { adapter } = db.getExecutor();
    let query = queries.get(adapter);
    if (!query) {
      const slots = Object.keys(values).map((name) => [name, new Slot(name)]);
      query = marked(build(db, Object.fromEntries(slots) as Values).compile());
      queries.set(adapter, query);
    }
    const parameters = query.parameters.map((given) =>
      given instanceof Slot ? values[given.name as keyof Values] : given,
    );
    return run(db, { ...query, parameters });
  };
}

/** For a write in every game whose shape varies, so that it cannot be compiled once. */
export async function writeAhead(db: Db, write: Compilable): Promise<void> {
  await run(db, marked(write.compile()));
}

/** The row of a query that always gives one. */
export function only<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error('The query gave no row');
  return row;
}
