import {
  addisDay,
  addisTime,
  formatEthiopianDay,
  hasEthiopianDate,
  isDay,
} from '@bingo-hall/shared/calendar';
import { addBirr } from '../ui/birr';
import { isMoney, type Column } from '../ui/columns';
import type { TEXT } from './text';

export type CellValue = string | number | null;

export interface SheetHeading {
  readonly header: string;
  /** A `day` is a Gregorian `YYYY-MM-DD`. */
  readonly format?: 'money' | 'day';
  readonly isSummed?: boolean;
}

export interface SheetColumn<Row> extends SheetHeading {
  readonly value: (row: Row) => CellValue;
}

export interface Sheet {
  readonly columns: readonly SheetHeading[];
  readonly rows: CellValue[][];
  /** Left out of a CSV, which other programs read as one record to a line. */
  readonly totals?: CellValue[];
}

type ExportText = (typeof TEXT)['en'];

/** A column of dates becomes one for each calendar, and one more for the time. */
function dateColumns<Row>(
  { label, type, value }: Extract<Column<Row>, { type: 'text' | 'day' | 'instant' }>,
  text: ExportText,
): SheetColumn<Row>[] {
  const part = (name: string, of: (when: string) => CellValue): SheetColumn<Row> => ({
    header: `${label} (${name})`,
    value(row) {
      const when = value(row);
      return when ? of(when) : null;
    },
  });
  const dayOf = (when: string): string => (type === 'day' ? when : addisDay(new Date(when)));
  // Without its era, a spreadsheet would read the Ethiopian date as a Gregorian one.
  const ethiopian = (day: string): CellValue =>
    hasEthiopianDate(day) ? `${formatEthiopianDay(day)} ${text.era}` : null;
  const time = part(text.time, (when) => (isDay(when) ? null : addisTime(new Date(when))));
  return [
    { ...part(text.gregorian, dayOf), format: 'day' },
    part(text.ethiopian, (when) => ethiopian(dayOf(when))),
    ...(type === 'instant' ? [time] : []),
  ];
}

export function sheetColumns<Row>(
  columns: readonly Column<Row>[],
  text: ExportText,
): SheetColumn<Row>[] {
  return columns
    .filter(({ only }) => only !== 'screen')
    .flatMap((column): SheetColumn<Row> | SheetColumn<Row>[] =>
      column.type === 'day' || column.type === 'instant'
        ? dateColumns(column, text)
        : {
            header: column.label,
            format: isMoney(column) ? 'money' : undefined,
            isSummed: 'isSummed' in column && column.isSummed,
            value: (row) => column.value(row) ?? null,
          },
    );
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
