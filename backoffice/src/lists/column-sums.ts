import type { Key, Translate } from '../i18n';
import { addBirr } from '../numbers';
import { cellValue, type Column } from './columns';

/** What goes under a table's columns, by each column's label. */
export type ColumnSums = Partial<Record<Key, number>>;

/** A column in which no row has a figure gets no sum. */
export function sumColumns<Item>(
  columns: readonly Column<Item>[],
  rows: readonly Item[],
  t: Translate,
): ColumnSums {
  const sums: ColumnSums = {};
  for (const column of columns.filter(({ isSummed }) => isSummed)) {
    const figures = rows
      .map((row) => cellValue(column, row, t))
      .filter((cell) => typeof cell === 'number');
    if (figures.length > 0) sums[column.label] = addBirr(figures);
  }
  return sums;
}
