import { builtInDeck } from '@bingo-hall/shared/cards';
import { patternNamed } from '@bingo-hall/shared/patterns';
import { describe, expect, it } from 'vitest';
import { createJournal } from './journal';
import { placeOfHeardBall } from './take-over/last-ball';
import { needsLastBall } from './take-over/needs-last-ball';

const balls = Array.from({ length: 75 }, (_, index) => index + 1);
const game = { balls, cards: builtInDeck().slice(0, 3), patterns: [patternNamed('any')] };

function journalAt(calls) {
  const journal = createJournal({ game, events: [] } as never);
  journal.recordCallsUpTo(calls);
  return journal;
}

describe('the last ball heard', () => {
  const isAsked = (journal, takenOverAt) =>
    needsLastBall({ game: { ...game, takenOverAt }, events: journal.events.value } as never);

  it('is asked for after a take-over, until the game has gone on here', () => {
    expect(isAsked(journalAt(7), 7)).toBe(true);
    expect(isAsked(journalAt(0), 0)).toBe(true);
    expect(isAsked(journalAt(8), 7)).toBe(false);
    expect(isAsked(journalAt(7), undefined)).toBe(false);
    expect(isAsked(journalAt(75), 75)).toBe(false);
  });

  it.each([
    ['8', 8],
    [' b-9 ', 9],
    ['G9', undefined],
    ['76', undefined],
    ['', undefined],
  ])('typed as "%s" is call %s', (typed, call) => {
    expect(placeOfHeardBall(balls, typed)).toBe(call);
  });

  it('is recorded, and not called again', () => {
    const journal = journalAt(7);
    journal.recordCallsUpTo(9);
    expect([journal.events.value.length, journal.nextBall.value]).toEqual([9, 10]);
  });
});

describe("another device's claim", () => {
  it('counts as the win, brings the calls up to it, and is not sent again', () => {
    const journal = journalAt(3);
    expect(journal.adoptWin({ card: 2, calls: 74 })).toMatchObject({ card: 2, isWinner: true });
    expect(journal.standing.value).toMatchObject({ calls: 74, win: { calls: 74, cards: [2] } });
    expect(journal.events.value.filter(({ type }) => type !== 'called')).toEqual([]);
    expect(journal.adoptWin({ card: 2, calls: 74 })).toBeUndefined();
    expect(journal.winsElsewhere.value).toEqual([2]);
  });

  it('comes before a later win here', () => {
    const journal = journalAt(75);
    journal.record({ type: 'checked', card: 1 });
    journal.adoptWin({ card: 2, calls: 74 });
    expect(journal.standing.value.win.cards).toEqual([2]);
  });

  it('changes nothing if it lost', () => {
    const journal = journalAt(1);
    expect(journal.adoptWin({ card: 2, calls: 2 })).toBeUndefined();
    expect(journal.standing.value).toMatchObject({ calls: 1, claims: [] });
  });
});
