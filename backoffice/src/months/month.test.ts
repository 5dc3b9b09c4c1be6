import { expect, test } from 'vitest';
import { monthAfter, monthBefore, monthFor, monthOf } from './month';

const daysOf = ({ startDate, endDate }) => `${startDate} ${endDate}`;
const TODAY = '2027-10-05';

test('Pagume is a month of five days, or six before a leap year', () => {
  expect(daysOf(monthBefore(monthOf('ethiopian', '2026-09-11')))).toBe('2026-09-06 2026-09-10');
  expect(daysOf(monthAfter(monthOf('ethiopian', '2027-09-01')))).toBe('2027-09-06 2027-09-11');
});

test.each([
  [{ startDate: '2024-02-01', endDate: '2024-02-29' }, '2024-02-01 2024-02-29'],
  [{ startDate: '2027-10-01', endDate: '2027-10-31' }, '2027-10-01 2027-10-31'],
  [{ startDate: '2026-09-01', endDate: '2026-09-07' }, '2026-09-06 2026-09-10'],
  [{ endDate: '2099-01-01' }, '2027-09-12 2027-10-11'],
  [{ endDate: '1910-01-01' }, '2027-09-12 2027-10-11'],
  [{}, '2027-09-12 2027-10-11'],
])('the days %j stand for %s', (days, month) => {
  expect(daysOf(monthFor(days, 'ethiopian', TODAY))).toBe(month);
});
