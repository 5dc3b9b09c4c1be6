import type { Key, Translate } from '../i18n';
import { addBirr } from '../numbers';
import { cellValue, type Column } from './columns';

/** What goes under a table's columns, by each column's label. */
export type ColumnSums = Partial<Record<Key, number>>;

/** A column in which no row has a figure gets no sum. Nor does one with a word, such as Unknown. */
export function sumColumns<Item>(
  columns: readonly Column<Item>[],
  rows: readonly Item[],
  t: Translate,
): ColumnSums {
  const sums: ColumnSums = {};
  for (const column of columns.filter(({ isSummed }) => isSummed)) {
    const cells = rows.map((row) => cellValue(column, row, t));
    const figures = cells.filter((cell) => typeof cell === 'number');
    const hasWord = cells.some((cell) => typeof cell === 'string' && cell !== '');
    if (figures.length > 0 && !hasWord) sums[column.label] = addBirr(figures);
  }
  return sums;
}
