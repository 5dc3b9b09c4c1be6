import {
  addisDay,
  addisTime,
  formatEthiopianDay,
  hasEthiopianDate,
  isDay,
} from '@bingo-hall/shared/calendar';
import type { CellValue, SheetHeading } from '../exports/sheet';
import type { Key, Translate } from '../i18n';
import { cellValue, isMoney, type Column } from './columns';

interface SheetColumn<Item> extends SheetHeading {
  readonly value: (item: Item) => CellValue;
}

/** A column of dates becomes one for each calendar, and one more for the time. */
function dateColumns<Item>(column: Column<Item>, t: Translate): SheetColumn<Item>[] {
  const part = (name: Key, partOf: (when: string) => CellValue): SheetColumn<Item> => ({
    header: `${t(column.label)} (${t(name)})`,
    value(item) {
      const when = cellValue(column, item, t);
      return when ? partOf(String(when)) : null;
    },
  });
  const dayAt = (when: string): string => (column.type === 'day' ? when : addisDay(new Date(when)));
  // Without its era, a spreadsheet would read the Ethiopian date as a Gregorian one.
  const ethiopian = (day: string): CellValue =>
    hasEthiopianDate(day) ? `${formatEthiopianDay(day)} ${t('exports.era')}` : null;
  const time = part('exports.time', (when) => (isDay(when) ? null : addisTime(new Date(when))));
  return [
    { ...part('exports.gregorian', dayAt), format: 'day' },
    part('exports.ethiopian', (when) => ethiopian(dayAt(when))),
    ...(column.type === 'instant' ? [time] : []),
  ];
}

export function sheetColumns<Item>(
  columns: readonly Column<Item>[],
  t: Translate,
): SheetColumn<Item>[] {
  return columns
    .filter(({ only }) => only !== 'screen')
    .flatMap((column): SheetColumn<Item>[] => {
      if (column.type === 'day' || column.type === 'instant') return dateColumns(column, t);
      const format = isMoney(column) ? 'money' : undefined;
      return [
        {
          header: t(column.label, column.labelArgs),
          format,
          isSummed: column.isSummed,
          value: (item) => cellValue(column, item, t),
        },
      ];
    });
}
