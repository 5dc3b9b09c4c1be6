import { OperationNodeTransformer, SelectQueryNode, ValueNode } from 'kysely';
import type { Compilable, CompiledQuery, KyselyPlugin, LimitNode } from 'kysely';
import { NEEDS_NO_ANSWER } from './pipeline';
import type { Db } from './tables';

class Slot {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

class FixedLimits extends OperationNodeTransformer {
  protected override transformLimit(node: LimitNode): LimitNode {
    const isFixed = ValueNode.is(node.limit) && typeof node.limit.value === 'number';
    return isFixed ? { ...node, limit: ValueNode.createImmediate(node.limit.value) } : node;
  }
}

/** SQLite plans a statement again at every run if its limit is a parameter, at ten times the cost. */
const WRITE_OUT_LIMITS: KyselyPlugin = {
  transformQuery: ({ node }) => new FixedLimits().transformNode(node),
  transformResult: ({ result }) => Promise.resolve(result),
};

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

type Build<Values, Row> = (db: Db, values: Values) => Compilable<Row>;

/**
 * `build` is called once for each database, with stand-ins for the values. It may pass them on, but
 * must never look at them.
 */
function compiler<Values extends object, Row>(
  build: Build<Values, Row>,
  prefix = '',
): (db: Db, values: Required<Values>) => CompiledQuery<Row> {
  const queries = new WeakMap<object, CompiledQuery<Row>>();

  return (db, values) => {
    const { adapter } = db.getExecutor();
    let query = queries.get(adapter);
    if (!query) {
      const slots = Object.keys(values).map((name) => [name, new Slot(name)]);
      const compiled = build(
        db.withPlugin(WRITE_OUT_LIMITS),
        Object.fromEntries(slots) as Values,
      ).compile();
      query = { ...compiled, sql: prefix + compiled.sql };
      queries.set(adapter, query);
    }
    const parameters = query.parameters.map((given) =>
      given instanceof Slot ? values[given.name as keyof Values] : given,
    );
    return { ...query, parameters };
  };
}

/** For the queries of every game, where building the SQL costs more than running it. */
export function compiledOnce<Values extends object, Row>(
  build: Build<Values, Row>,
): (db: Db, values: Required<Values>) => Promise<Row[]> {
  const compile = compiler(build);
  return (db, values) => run(db, compile(db, values));
}

/**
 * The write has been sent, but in a transaction on PostgreSQL it may not have run yet. Later
 * statements see its effect. If it fails, the next statement that is waited for throws its error,
 * and the commit does at the latest. So a `catch` around the write itself catches nothing.
 */
export type Queued = 'queued';

/** Like `compiledOnce`, for a write whose answer is not waited for. */
export function queuedWrite<Values extends object>(
  build: Build<Values, unknown>,
): (db: Db, values: Required<Values>) => Promise<Queued> {
  const compile = compiler(build, NEEDS_NO_ANSWER);
  return (db, values) => run(db, compile(db, values)).then(() => 'queued');
}

/** The row of a query that always gives one. */
export function only<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error('The query gave no row');
  return row;
}
