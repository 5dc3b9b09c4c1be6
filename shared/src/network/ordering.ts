import { usernameKey } from '../access';

export type SortValue = string | number | null | undefined;

function compare(one: SortValue, other: SortValue): number {
  const [a, b] = [one ?? undefined, other ?? undefined];
  if (a === b) return 0;
  return a === undefined || (b !== undefined && a < b) ? -1 : 1;
}

function folded(value: SortValue): SortValue {
  return typeof value === 'string' ? usernameKey(value) : value;
}

/** Lowest first, and a missing value before any. Text ignores case, and no locale has a say. */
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
