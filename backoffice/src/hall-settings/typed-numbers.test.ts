import { expect, it } from 'vitest';
import { parseTypedNumbers } from './typed-numbers';

it.each([
  ['10,20,100', { numbers: [10, 20, 100] }],
  [' 30 Birr and 40 birr, 30,', { numbers: [30, 40] }],
  ['10፣ ２０ ብር', { numbers: [10, 20] }],
  ['3.5s; 4 seconds', { numbers: [3.5, 4] }],
  ['', { numbers: [] }],
  ['500, 1,000', { unread: '1,000' }],
  ['10, 2O', { unread: '2O' }],
  ['-10', { unread: '-10' }],
])('reads %j', (typed, result) => {
  expect(parseTypedNumbers(typed)).toEqual(result);
});
