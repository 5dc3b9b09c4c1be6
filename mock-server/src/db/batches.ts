import { PostgresAdapter, sql, type Kysely } from 'kysely';
import type { TableLayout } from './layout';
import type { Db } from './tables';

/** Both stores take over 30,000 values in a statement. */
const VALUES_AT_ONCE = 10_000;
const BYTES_AT_ONCE = 2 ** 21;

type Value = string | number | Uint8Array | null;
type Named = Record<string, Value>;
export type Row = Value[];

export function isPostgres(db: Db): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

function sizeOf(row: Row): number {
  return row.reduce<number>(
    (bytes, value) => bytes + (value === null || typeof value === 'number' ? 8 : value.length),
    0,
  );
}

/** A row can be a token or a sound clip, so each fetch is sized by the table's largest. */
async function rowsAtOnce(postgres: Db, { name, columns }: TableLayout): Promise<number> {
  const sizes = columns.map((column) => sql`coalesce(octet_length(${sql.id(column)}::text), 0)`);
  const { rows } = await sql<{ largest: number | null }>`
    select max(${sql.join(sizes, sql` + `)}) as largest from ${sql.id(name)}`.execute(postgres);
  return Math.min(Math.ceil(BYTES_AT_ONCE / (rows[0]?.largest ?? 1)), 1000);
}

async function* rowsOf(trx: Db, table: TableLayout): AsyncGenerator<Row> {
  const { name, columns } = table;
  const select = (trx as unknown as Kysely<Record<string, Named>>).selectFrom(name).select(columns);
  if (!isPostgres(trx)) {
    for await (const row of select.stream()) yield Object.values(row);
    return;
  }
  const query = sql.raw(select.compile().sql);
  await sql`declare every_row no scroll cursor for ${query}`.execute(trx);
  const fetch = sql<Named>`fetch ${sql.lit(await rowsAtOnce(trx, table))} from every_row`;
  for (;;) {
    const { rows } = await fetch.execute(trx);
    if (rows.length === 0) break;
    yield* rows.map(Object.values<Value>);
  }
  await sql`close every_row`.execute(trx);
}

/** A whole table, in pieces small enough to hold and to insert. It needs a transaction. */
export async function* batchesOf(trx: Db, table: TableLayout): AsyncGenerator<Row[]> {
  let batch: Row[] = [];
  let bytes = 0;
  for await (const row of rowsOf(trx, table)) {
    batch.push(row);
    bytes += sizeOf(row);
    if (bytes < BYTES_AT_ONCE && batch.length * row.length < VALUES_AT_ONCE) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
