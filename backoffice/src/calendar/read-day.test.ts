import { expect, test } from 'vitest';
import { readDay } from './read-day';

test.each(['06/13/2015', ' 6/13/2015 ', '6.13.2015', '06132015'])('"%s" is Pagume 6', (typed) => {
  expect(readDay(typed, 'ethiopian')).toEqual({ day: '2023-09-11' });
});

test('an empty field is no day and no problem', () => {
  expect(readDay(' ', 'ethiopian')).toEqual({ day: null });
});

test.each([
  ['06/13/2016', 'ethiopian', 'notEthiopian'],
  ['31/01/2018', 'ethiopian', 'notEthiopian'],
  ['01/14/2018', 'ethiopian', 'notEthiopian'],
  ['01/13/2026', 'gregorian', 'notGregorian'],
  ['29/02/2026', 'gregorian', 'notGregorian'],
  ['01/01/18', 'ethiopian', 'incomplete'],
  ['1112018', 'ethiopian', 'incomplete'],
  ['01/01/0018', 'ethiopian', 'outOfRange'],
  ['01/01/2091', 'gregorian', 'outOfRange'],
] as const)('%s is refused in the %s calendar', (typed, calendar, problem) => {
  expect(readDay(typed, calendar)).toEqual({ day: null, problem });
});
