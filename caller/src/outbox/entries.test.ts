import { ballLabel, cardFromWire } from '@bingo-hall/shared/cards';
import { patternNamed } from '@bingo-hall/shared/patterns';
import { describe, expect, it } from 'vitest';
import { claimEntries, endEntry } from './entries';

const cardFrom = (number, first) => {
  const column = (index) => [0, 1, 2, 3, 4].map((row) => 15 * index + first + row);
  const N = column(2).map((ball, row) => (row === 2 ? 'FREE' : ball));
  const numbers = { B: column(0), I: column(1), N, G: column(3), O: column(4) };
  return cardFromWire({ paletteNumber: number, numbers } as never);
};

// The balls come in order, so card 1 completes its B column at call 5, and card 2 at call 10.
const balls = Array.from({ length: 75 }, (_, index) => index + 1);
const game = {
  id: 'g',
  balls,
  cards: [cardFrom(1, 1), cardFrom(2, 6)],
  patterns: [patternNamed('any')],
};
const checked = (card, calls) => ({ type: 'checked', card, calls });
const open = (...events) => ({ game, events }) as never;

describe('what goes into the outbox', () => {
  it('holds each unsent claim with the calls and the record that led to it', () => {
    const events = [checked(1, 2), checked(2, 5), checked(1, 5)];
    const calledNumbers = balls.slice(0, 5).map(ballLabel);
    expect(claimEntries(open(...events), 1)).toMatchObject([
      { card: 2, isWinner: false, calledNumbers, events: events.slice(0, 2) },
      { card: 1, isWinner: true, calledNumbers, events },
    ]);
  });

  it('sends a withdrawn win only inside the whole record', () => {
    const events = [checked(1, 5), { type: 'withdrawn', calls: 5 }, checked(2, 10)];
    expect(claimEntries(open(...events), 0).map(({ card }) => card)).toEqual([2]);
    expect(endEntry(open(...events), [2])).toMatchObject({ events, winners: [2] });
  });
});
