import { expect, test, vi } from 'vitest';
import { fromPickerDate, pickerAdapter, toPickerDate } from './picker-adapter';
import type { CalendarCatalogue } from './formatters';

// Only formatting reads the texts.
const adapter = new (pickerAdapter('ethiopian', {} as CalendarCatalogue))();

test.each([
  ['2023-09-06', [1, 2, 3, 4, 5, 6]],
  ['2024-09-06', [1, 2, 3, 4, 5]],
])('the grid of the Pagume that starts on %s holds %j', (first, days) => {
  const pagume = toPickerDate(first);
  const weeks = adapter.getWeekArray(pagume);
  const shown = weeks.flat().filter((date) => adapter.isSameMonth(date, pagume));
  expect(shown.map(adapter.getDate)).toEqual(days);
  expect(weeks.every((week) => week.length === 7 && week[0]?.day() === 0)).toBe(true);
});

test('paging passes through the thirteenth month', () => {
  const nehase30 = toPickerDate('2024-09-05');
  expect(fromPickerDate(adapter.addMonths(nehase30, 1))).toBe('2024-09-10');
  expect(fromPickerDate(adapter.addMonths(nehase30, 2))).toBe('2024-10-10');
  expect(fromPickerDate(adapter.addMonths(toPickerDate('2024-09-11'), -1))).toBe('2024-09-06');
});

test('today is the day in Addis Ababa', ({ onTestFinished }) => {
  vi.setSystemTime('2026-03-07T21:30:00Z');
  onTestFinished(() => void vi.useRealTimers());
  expect(fromPickerDate(adapter.date())).toBe('2026-03-08');
});
