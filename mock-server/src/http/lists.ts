import { addDays, addisInstant, type DayRange } from '@bingo-hall/shared/calendar';
import type { SelectQueryBuilder } from 'kysely';
import type { Call } from './call';

/** Takes `range` of the rows, or all of them, and sets `Content-Range`. */
export async function pageOf<Tables, Table extends keyof Tables, Row>(
  { setHeader }: Call,
  rows: SelectQueryBuilder<Tables, Table, Row>,
  range: readonly [number, number] | undefined,
  total: number,
): Promise<Row[]> {
  const [first = 0, last] = range ?? [];
  const page = await (
    last === undefined ? rows : rows.offset(first).limit(last - first + 1)
  ).execute();
  const span = page.length > 0 ? `${first}-${first + page.length - 1}` : '*';
  setHeader('Content-Range', `items ${span}/${total}`);
  return page;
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
