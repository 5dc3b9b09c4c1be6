import { expect, it } from 'vitest';
import { addUpNotes } from './count';

it.each([
  [{}, { birr: 0 }],
  [{ 200: ' 2', 100: '1,000', 50: '', 5: '３', coins: '7.35' }, { birr: 100_422.35 }],
  [{ 200: '1.5' }, { unreadable: '1.5' }],
  [{ 10: '-1' }, { unreadable: '-1' }],
  [{ coins: '9'.repeat(20) }, { unreadable: '9'.repeat(20) }],
])('adds up %j', (typed, sum) => {
  expect(addUpNotes(typed)).toEqual(sum);
});
