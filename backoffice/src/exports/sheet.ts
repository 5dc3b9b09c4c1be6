import { addBirr } from '../numbers';

export type CellValue = string | number | null;

export interface SheetHeading {
  readonly header: string;
  /** A `day` is a Gregorian `YYYY-MM-DD`. */
  readonly format?: 'money' | 'day';
  readonly isSummed?: boolean;
}

export interface Sheet {
  readonly columns: readonly SheetHeading[];
  readonly rows: CellValue[][];
  /** Left out of a CSV, which other programs read as one record to a line. */
  readonly totals?: CellValue[];
}

export type TitledSheet = Sheet & { readonly title: string };

/** One tab of a workbook that has several. */
export interface WorkbookSheet {
  readonly name: string;
  readonly tables: readonly TitledSheet[];
}

/** Added up from the very rows in the file, in santim. Undefined when no column has a total. */
export function totalsOf({ columns, rows }: Sheet, label: string): CellValue[] | undefined {
  if (!columns.some(({ isSummed }) => isSummed)) return undefined;
  return columns.map(({ isSummed }, index) => {
    if (!isSummed) return index === 0 ? label : null;
    const figures = rows.map((row) => row[index]).filter((cell) => typeof cell === 'number');
    return figures.length > 0 ? addBirr(figures) : null;
  });
}
