import { expect, test } from 'vitest';
import { readItem } from './read-item';

test('reads the sale of a game, and the cash of a close', () => {
  const at = '2026-03-10T09:00:00.000Z';
  const game = { startedAt: at, gameType: 'fast', cardPaletteNumbers: [4, 7], bettingAmount: 20 };
  expect(readItem(JSON.stringify(game))).toEqual({ at, kind: 'fast', cards: [4, 7], bets: [20] });
  expect(readItem(JSON.stringify({ at, countedCash: 0 }))).toMatchObject({ at, amount: 0 });
});

test.each([
  'null',
  '7',
  '{"cardPaletteNumbers":[1,',
  '{"at":"soon","gameType":{},"cardPaletteNumbers":"all","bettingAmount":[null],"amount":"5"}',
])('finds nothing in %s', (json) => {
  expect(readItem(json)).toEqual({ cards: [], bets: [] });
});
