import { setImmediate } from 'node:timers/promises';
import { addDays, addisInstant, type DayRange } from '@bingo-hall/shared/calendar';
import { fieldRefusal } from '@bingo-hall/shared/refusals';
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Db } from '../../db/tables';
import { Refused } from './refused';
import { byCursor, Sliced, type List } from './sliced';

const ROWS_A_SLICE = 200;

/** The part of a request's context that a list needs. */
interface ListContext {
  readonly db: Db;
  readonly setHeader: (name: string, value: string) => void;
}

type Range = readonly [number, number];

/** Takes `range` of the rows, and sets `Content-Range`. */
export async function pageOf<Tables, Table extends keyof Tables, Row>(
  context: ListContext,
  rows: SelectQueryBuilder<Tables, Table, Row>,
  [first, last]: Range,
  total: number,
): Promise<Row[]> {
  const page = await rows
    .offset(first)
    .limit(last - first + 1)
    .execute();
  setContentRange(context, first, page.length, total);
  return page;
}

/** The same, or without a range every row, in slices. `beyond` picks the rows that follow one. */
export async function listOf<Tables, Table extends keyof Tables, Row>(
  context: ListContext,
  rows: SelectQueryBuilder<Tables, Table, Row>,
  beyond: (last: Row) => RawBuilder<boolean>,
  { range, total }: { range: Range | undefined; total: number },
): Promise<List<Row>> {
  if (range) return pageOf(context, rows, range, total);
  setContentRange(context, 0, await countOf(rows.clearSelect().clearOrderBy()), total);
  return new Sliced(
    byCursor<Row>(ROWS_A_SLICE, (last, size) =>
      (last ? rows.where(beyond(last)) : rows).limit(size).execute(),
    ),
  );
}

export function setContentRange(
  context: ListContext,
  first: number,
  count: number,
  total: number,
): void {
  const span = count > 0 ? `${first}-${first + count - 1}` : '*';
  context.setHeader('Content-Range', `items ${span}/${total}`);
}

interface TimeQuery {
  readonly filter?: Partial<DayRange>;
  readonly sort?: readonly [string, 'ASC' | 'DESC'];
  readonly range?: Range;
  readonly after?: string;
  readonly total?: number;
}

/** A page of a table that has `id` and `created_at`: newest first, unless the query says otherwise. */
export async function pageByTime<
  Tables,
  Table extends keyof Tables,
  Row extends { id: string; created_at: string },
>(
  context: ListContext,
  table: string,
  all: SelectQueryBuilder<Tables, Table, Row>,
  { filter = {}, sort, range, after, total }: TimeQuery,
): Promise<List<Row>> {
  const time = sql.ref(`${table}.created_at`);
  const id = sql.ref(`${table}.id`);
  const [from, to] = instantBounds(filter);
  const matching = all.where(sql<boolean>`${time} between ${from} and ${to}`);
  const [direction, past] =
    sort?.[1] === 'ASC' ? (['asc', '>'] as const) : (['desc', '<'] as const);

  let rows = matching.orderBy(time, direction).orderBy(id, direction);
  if (after) {
    const last = sql`select created_at, id from ${sql.table(table)} where id = ${after}`;
    if ((await last.execute(context.db)).rows.length === 0)
      throw new Refused(fieldRefusal('after', 'cursorNotRow'));
    rows = rows.where(sql<boolean>`(${time}, ${id}) ${sql.raw(past)} (${last})`);
  }
  return listOf(
    context,
    rows,
    (last) => sql`(${time}, ${id}) ${sql.raw(past)} (${last.created_at}, ${last.id})`,
    { range, total: total ?? (await countOf(matching.clearSelect())) },
  );
}

/** SQLite blocks the process while it reads, so long work stops now and then to let games start. */
export async function inTurns<Item, Result>(
  items: readonly Item[],
  itemsATurn: number,
  read: (some: Item[]) => Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[][] = [];
  for (let first = 0; first < items.length; first += itemsATurn) {
    if (first > 0) await setImmediate();
    results.push(await read(items.slice(first, first + itemsATurn)));
  }
  return results.flat();
}

export async function countOf<Tables, Table extends keyof Tables>(
  rows: SelectQueryBuilder<Tables, Table, object>,
): Promise<number> {
  const [row] = await rows.select(({ fn }) => fn.countAll<number>().as('total')).execute();
  return (row as { total: number }).total;
}

/** Bounds that a stored day falls between, both included. */
export function dayBounds({ startDate, endDate }: Partial<DayRange>): [string, string] {
  return [startDate ?? '0000-01-01', endDate ?? '9999-12-31'];
}

/** Bounds that a stored instant falls between, both included. */
export function instantBounds({ startDate, endDate }: Partial<DayRange>): [string, string] {
  const lastOf = (day: string): Date => new Date(addisInstant(addDays(day, 1)).getTime() - 1);
  return [
    startDate ? addisInstant(startDate).toISOString() : '0',
    endDate ? lastOf(endDate).toISOString() : '9',
  ];
}
