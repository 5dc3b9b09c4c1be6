import { expect, test } from 'vitest';
import { ballLabel, builtInDeck } from '../cards';
import { patternNamed } from '../patterns';
import { publicGameOf, publicTermsOf } from './public-game';
import { replay } from './record';

const balls = Array.from({ length: 75 }, (_, index) => index + 1);
const game = {
  kind: 'regular',
  balls,
  cards: builtInDeck().slice(0, 3),
  patterns: [patternNamed('any')],
  bets: [1000, 1000, 1000],
  houseCards: [],
  houseWin: false,
  winningCalls: 20,
  winningCard: 2,
  prize: 2400,
  bonus: 0,
  commissionRate: 2000,
  serverSeed: 'secret',
  wallet: 123_400,
};

function seenAt(calls, played = game, ...later) {
  const called = balls
    .slice(0, calls)
    .map((ball, index) => ({ type: 'called', ball: ballLabel(ball), calls: index + 1, at: '' }));
  return publicGameOf(played as never, replay(played as never, [...called, ...later]));
}

test('games that differ only in what is still to come, or is private, look the same', () => {
  for (let calls = 0; calls < game.winningCalls; calls++) {
    const other = {
      ...game,
      balls: [...balls.slice(0, calls), ...balls.slice(calls).reverse()],
      houseWin: true,
      winningCalls: 40,
      winningCard: 3,
      commissionRate: 3500,
      serverSeed: 'another',
      wallet: 0,
    };
    expect(seenAt(calls, other)).toEqual(seenAt(calls));
    expect(seenAt(calls).calledBalls).toEqual(balls.slice(0, calls));
  }
});

test('a winning card shows only once it is claimed', () => {
  expect(seenAt(75)).toMatchObject({ standing: { win: undefined }, winningHouseCard: undefined });
  const claimed = seenAt(75, game, { type: 'checked', card: 2, calls: 75, at: '' });
  expect(claimed.standing.win).toEqual({ calls: 75, cards: [2] });
});

test("the house's card shows from the call that completes it", () => {
  const house = { ...game, houseWin: true, winningCard: 9 };
  expect([19, 20].map((calls) => seenAt(calls, house).winningHouseCard)).toEqual([undefined, 9]);
});

test('a free game shows what it adds as its bonus', () => {
  expect(publicTermsOf({ ...game, isFree: true, prize: 3000 } as never).bonus).toBe(600);
});
