import { expect, test, vi } from 'vitest';
import { game as english } from '../../i18n/catalogues/en';

vi.doMock('../../i18n/text', () => ({ t: () => english, birrText: (santim) => `${santim / 100}` }));
vi.doMock('../../session/session', () => ({}));
const { lastGameFromWire } = await import('../../api/last-games');
const { payoutText } = await import('./payout-text');

test.each([
  ['a win in whole Birr', { paid: 159 }, '159'],
  ['a house win', { houseWin: true, paid: 0 }, 'House won'],
  ['an unclaimed game', { marks: ['unclaimed'], paid: 0 }, 'Unclaimed'],
  ['a void game', { status: 'void' }, '–'],
  ['an open game that the house will win', { status: 'pending', houseWin: true }, '160'],
  ['an open multiplier game', { status: 'pending', payoutToWinner: 0 }, '–'],
  ["a base backend's game", {}, '160'],
])('the payout of %s', (_, fields, shown) => {
  const game = lastGameFromWire({ status: 'finished', payoutToWinner: 160, ...fields } as never);
  expect(payoutText(game)).toBe(shown);
});
