import { describe, expect, it } from 'vitest';
import { patternNamed } from '../patterns';
import { refuseEvent, replay } from '.';

const cornersOn = (number, [a, b, c, d]) => ({
  number,
  face: Object.assign(Array(25).fill(75), { 0: a, 4: b, 20: c, 24: d }),
});

// Cards 1 and 2 complete at call 4, card 3 at call 5, and card 4 never.
const table = {
  balls: [1, 2, 3, 4, 5, 6],
  patterns: [patternNamed('corners')],
  cards: [
    cornersOn(1, [1, 2, 3, 4]),
    cornersOn(2, [4, 3, 2, 1]),
    cornersOn(3, [1, 2, 3, 5]),
    cornersOn(4, [1, 2, 3, 70]),
  ],
  houseWin: false,
};
const event = (type, calls, card) => ({ type, calls, card, at: '2026-01-01T00:00:00Z' });
const checked = (card, calls) => event('checked', calls, card);

describe('the winners', () => {
  it('are the cards found winning at one call count, each once', () => {
    const { win } = replay(table, [checked(4, 4), checked(2, 4), checked(1, 4), checked(2, 4)]);
    expect(win).toEqual({ calls: 4, cards: [2, 1] });
  });

  it('are those of the first count at which any was found, whichever claim arrives first', () => {
    expect(replay(table, [checked(1, 4), checked(3, 5)]).win.cards).toEqual([1]);
    expect(replay(table, [checked(3, 5), checked(1, 4)]).win.cards).toEqual([1]);
  });

  it('include a card that was complete earlier but claimed now', () => {
    expect(replay(table, [checked(3, 5), checked(1, 5)]).win.cards).toEqual([3, 1]);
  });

  it('start afresh after a win is withdrawn', () => {
    const standing = replay(table, [checked(1, 4), event('withdrawn', 4), checked(3, 5)]);
    expect(standing).toMatchObject({ win: { cards: [3] }, hasWithdrawnWin: true });
  });

  it('do not change after the end', () => {
    const standing = replay(table, [
      checked(1, 4),
      event('ended', 4),
      checked(2, 4),
      event('withdrawn', 4),
    ]);
    expect(standing.win.cards).toEqual([1]);
    expect(standing.claims.at(-1)).toMatchObject({ card: 2, isWinner: true, isAfterEnd: true });
  });

  it('are, under the last-ball rule, only cards that the last ball completed', () => {
    const { win, claims } = replay({ ...table, lastBallOnly: true }, [
      checked(1, 5),
      checked(3, 5),
      checked(4, 5),
    ]);
    expect(win.cards).toEqual([3]);
    expect(claims.map(({ isLate }) => isLate)).toEqual([true, false, false]);
  });

  it('include, under that rule, a card whose second line the last ball completed', () => {
    const card = {
      number: 1,
      face: Object.assign([...table.cards[0].face], { 6: 5, 8: 1, 16: 2, 18: 3 }),
    };
    const patterns = ['corners', 'surroundingFree'].map(patternNamed);
    const { claims } = replay({ ...table, patterns, cards: [card], lastBallOnly: true }, [
      checked(1, 5),
    ]);
    expect(claims).toMatchObject([
      { isWinner: true, verdict: { line: { pattern: 'surroundingFree' } } },
    ]);
  });

  it('are nobody when the house wins', () => {
    const standing = replay({ ...table, houseWin: true }, [checked(1, 4)]);
    expect(standing.win).toBeUndefined();
    expect(standing.claims[0].isWinner).toBe(false);
  });
});

describe('an event', () => {
  const standing = replay(table, [
    checked(1, 4),
    checked(4, 4),
    event('locked', 4, 4),
    checked(3, 4),
  ]);

  it.each([
    [checked(9, 4), 'cardNotPlaying'],
    [checked(4, 5), 'cardLocked'],
    [event('locked', 4, 4), 'cardAlreadyLocked'],
    [event('locked', 4, 1), 'lockNeedsFailedClaim'],
    [event('locked', 4, 2), 'lockNeedsFailedClaim'],
    [event('locked', 4, 3), undefined],
    [{ ...event('called', 1), ball: 'B2' }, 'forgedCall'],
    [{ ...event('called', 2), ball: 'B2' }, 'callOutOfOrder'],
    [{ ...event('called', 1), ball: 'B1' }, undefined],
  ])('%j meets %s', (next, code) => {
    expect(refuseEvent(table, standing, next)?.code).toBe(code);
  });
});
