import { expect, test } from 'vitest';
import { hoursGrid, indexOfBest } from './hours-grid';

const cell = (weekday, hour, hallShare) => ({ weekday, hour, hallShare, games: 1 });

test('five Sundays do not beat four better Mondays, and the night follows the evening', () => {
  const { rows, byWeekday } = hoursGrid({
    daysPlayed: [5, 4, 0, 0, 0, 0, 0],
    hours: [cell(0, 0, 450), cell(1, 22, 420), cell(1, 0, -20)],
  });
  expect(byWeekday.slice(0, 3)).toEqual([90, 100, undefined]);
  expect(indexOfBest(byWeekday)).toBe(1);
  expect(rows.map(({ hour, byWeekday }) => [hour, byWeekday[1]])).toEqual([
    [22, 105],
    [0, -5],
  ]);
});

test('a period with no games has no rows', () => {
  expect(hoursGrid({ daysPlayed: [0, 0, 0, 0, 0, 0, 0], hours: [] }).rows).toEqual([]);
});
