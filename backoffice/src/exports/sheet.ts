import {
  addisDay,
  addisTime,
  formatEthiopianDay,
  hasEthiopianDate,
  isDay,
} from '@bingo-hall/shared/calendar';
import type { Column } from '../ui/columns';
import type { TEXT } from './text';

export type CellValue = string | number | null;

export interface SheetColumn<Row> {
  readonly header: string;
  readonly isMoney?: boolean;
  readonly value: (row: Row) => CellValue;
}

/** A column of dates becomes one for each calendar, and one more for the time. */
export function sheetColumns<Row>(
  columns: readonly Column<Row>[],
  text: (typeof TEXT)['en'],
): SheetColumn<Row>[] {
  return columns
    .filter(({ only }) => only !== 'screen')
    .flatMap(({ label, type, value }): SheetColumn<Row>[] => {
      if (type !== 'day' && type !== 'instant') {
        return [
          {
            header: label,
            isMoney: type === 'money' || type === 'profit',
            value: (row) => value(row) ?? null,
          },
        ];
      }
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
      return [
        part(text.gregorian, dayOf),
        part(text.ethiopian, (when) => ethiopian(dayOf(when))),
        ...(type === 'instant'
          ? [part(text.time, (when) => (isDay(when) ? null : addisTime(new Date(when))))]
          : []),
      ];
    });
}

export interface Sheet {
  readonly columns: readonly Pick<SheetColumn<never>, 'header' | 'isMoney'>[];
  readonly rows: CellValue[][];
}
