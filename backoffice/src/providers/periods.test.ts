import { expect, test } from 'vitest';
import { shareOf } from '../numbers';
import { profitPeriods, startOfLast } from './periods';

// Saturday 5 September 2026 is Nehase 30, the 6th begins Pagume, and the 11th the new year.
const DAYS = [
  { date: '2026-09-20', games: 1, stakes: 50, profit: 10 },
  { date: '2026-09-05', games: 2, stakes: 0.5, profit: 0.1 },
  { date: '2026-09-05', games: 3, stakes: 1, profit: 0.2 },
  { date: '2026-08-31', games: 1, stakes: 20, profit: 4 },
];
const profitsBy = (by) => profitPeriods(DAYS, by).map(({ date, profit }) => `${date} ${profit}`);

test("both deployments' days add up to the santim, in weeks and in the months of either calendar", () => {
  expect(profitsBy('day')).toHaveLength(21);
  expect(profitsBy('day')).toContain('2026-09-05 0.3');
  expect(profitsBy('week')).toEqual([
    '2026-09-20 10',
    '2026-09-13 0',
    '2026-09-06 0',
    '2026-08-30 4.3',
  ]);
  expect(profitsBy('gregorian')).toEqual(['2026-09-01 10.3', '2026-08-01 4']);
  expect(profitsBy('ethiopian')).toEqual(['2026-09-11 10', '2026-09-06 0', '2026-08-07 4.3']);
  expect(profitPeriods([], 'week')).toEqual([]);
});

test('the last periods begin on the first day of one', () => {
  expect(startOfLast(30, 'day', '2026-09-30')).toBe('2026-09-01');
  expect(startOfLast(2, 'week', '2026-09-12')).toBe('2026-08-30');
  expect(startOfLast(12, 'gregorian', '2026-09-12')).toBe('2025-10-01');
});

test('the share rounds down to the santim', () => {
  expect([shareOf(40, 0.175), shareOf(0.99, 0.175)]).toEqual([7, 0.17]);
});
