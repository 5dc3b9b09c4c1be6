import { createHash } from 'node:crypto';
import { CompiledQuery, sql } from 'kysely';
import { batchesOf, isPostgres, type Row } from './batches';
import { layoutOf, type TableLayout } from './layout';
import type { Db } from './tables';

export type OnProgress = (done: number, total: number) => void;

/** A sum of hashes, since the two stores give their rows in different orders. */
function digestOf(rows: readonly Row[]): bigint {
  return rows.reduce((sum, row) => {
    const hash = createHash('sha256');
    for (const value of row) {
      hash.update(value instanceof Uint8Array ? value : JSON.stringify(value)).update(',');
    }
    return sum + BigInt(`0x${hash.digest('hex')}`);
  }, 0n);
}

/** Written out by hand: the query builder would make several objects of each value. */
async function insert(to: Db, { name, columns }: TableLayout, rows: Row[]): Promise<void> {
  let count = 0;
  const slot = isPostgres(to) ? () => `$${++count}` : () => '?';
  const text = `insert into "${name}" ("${columns.join('", "')}")
    values ${rows.map((row) => `(${row.map(slot).join()})`).join()}`;
  await to.executeQuery(CompiledQuery.raw(text, rows.flat()));
}

async function empty(to: Db, tables: readonly TableLayout[]): Promise<void> {
  const names = tables.map(({ name }) => sql.id(name));
  if (isPostgres(to)) await sql`truncate ${sql.join(names)}`.execute(to);
  else for (const name of names.toReversed()) await sql`delete from ${name}`.execute(to);
}

async function countRows(db: Db, tables: readonly TableLayout[]): Promise<number> {
  const counts = tables.map(({ name }) => sql`(select count(*) from ${sql.id(name)})`);
  const { rows } = await sql<{
    total: number;
  }>`select ${sql.join(counts, sql` + `)} as total`.execute(db);
  return rows[0]?.total ?? 0;
}

/**
 * Makes `to` hold just what `from` holds, and reads it all back to be sure. Gives the count of rows.
 * Both are transactions on the same migration, one on each kind of store.
 */
export async function copyTables(from: Db, to: Db, onProgress: OnProgress): Promise<number> {
  const tables = await layoutOf(isPostgres(from) ? to : from);
  const total = await countRows(from, tables);
  await empty(to, tables);

  let done = 0;
  for (const table of tables) {
    let difference = 0n;
    for await (const rows of batchesOf(from, table)) {
      await insert(to, table, rows);
      difference += digestOf(rows);
      onProgress((done += rows.length), 2 * total);
    }
    for await (const rows of batchesOf(to, table)) {
      difference -= digestOf(rows);
      onProgress((done += rows.length), 2 * total);
    }
    if (difference !== 0n) throw new Error(`The copy of ${table.name} differs from the original.`);
  }
  return total;
}
