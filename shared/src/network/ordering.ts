import { usernameKey } from '../access';

export type SortValue = string | number | null | undefined;

function compare(one: SortValue, other: SortValue): number {
  const a = one ?? undefined;
  const b = other ?? undefined;
  if (a === b) return 0;
  return a === undefined || (b !== undefined && a < b) ? -1 : 1;
}

function folded(value: SortValue): SortValue {
  return typeof value === 'string' ? usernameKey(value) : value;
}

/** Sorts lowest first, with missing values before all others. Text ignores case and locale. */
export function compareValues(one: SortValue, other: SortValue): number {
  return compare(folded(one), folded(other));
}

/** The order of every list that two deployments share: by one value, and then by id. */
export function rowOrder<Row extends { _id: string }>(
  valueOf: (row: Row) => SortValue,
  order: 'ASC' | 'DESC',
): (one: Row, other: Row) => number {
  const sign = order === 'ASC' ? 1 : -1;
  return (one, other) =>
    sign * (compareValues(valueOf(one), valueOf(other)) || compare(one._id, other._id));
}
