import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './tables';

class Slot {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

/**
 * For the queries of every game, where building the SQL costs more than running it. `build` is
 * called once for each database, with stand-ins for the values: it may pass them on, but never look at them.
 */
export function compiledOnce<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Required<Values>) => Promise<Row[]> {
  const queries = new WeakMap<object, CompiledQuery<Row>>();

  return async (db, values) => {
    const { adapter } = db.getExecutor();
    let query = queries.get(adapter);
    if (!query) {
      const slots = Object.keys(values).map((name) => [name, new Slot(name)]);
      query = build(db, Object.fromEntries(slots) as Values).compile();
      queries.set(adapter, query);
    }
    const parameters = query.parameters.map((given) =>
      given instanceof Slot ? values[given.name as keyof Values] : given,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

/** The row of a query that always gives one. */
export function only<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error('The query gave no row');
  return row;
}
