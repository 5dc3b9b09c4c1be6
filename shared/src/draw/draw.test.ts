import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ALL_BALLS, builtInDeck } from '../cards';
import { GAME_KINDS } from '../games';
import { judge, patternNamed } from '../patterns';
import { draw, randomFromWords, seededRandom, shuffled } from '.';

const deck = builtInDeck();
const seedOf = (n) => createHash('sha256').update(String(n)).digest('hex');
const terms = (changes = {}) => ({
  serverSeed: seedOf(0),
  clientSeed: '',
  kind: 'regular',
  patterns: ['corners', 'rows'].map(patternNamed),
  cards: deck.slice(0, 10),
  unsoldCards: [],
  ...changes,
});

const chiSquare = (counts, expected) =>
  counts.reduce((sum, n) => sum + (n - expected) ** 2 / expected, 0);

describe('the shuffle', () => {
  it('puts every ball in every place equally often', () => {
    const draws = 15_000;
    const counts = Array(75 * 75).fill(0);
    for (let n = 0; n < draws; n++) {
      const balls = shuffled(ALL_BALLS, seededRandom(Buffer.from(seedOf(n), 'hex')));
      balls.forEach((ball, place) => counts[(ball - 1) * 75 + place]++);
    }
    // For a fair shuffle the mean is 75 × 74 and the standard deviation about 106.
    expect(Math.abs(chiSquare(counts, draws / 75) - 75 * 74)).toBeLessThan(4 * 106);
  });

  it('gives every order of four equally often', () => {
    const random = seededRandom(new Uint8Array(32));
    const counts = new Map();
    for (let n = 0; n < 48_000; n++) {
      const order = shuffled([1, 2, 3, 4], random).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(24);
    // The 99.9th percentile for 23 degrees of freedom.
    expect(chiSquare([...counts.values()], 2000)).toBeLessThan(49.7);
  });

  it('throws away the words that would favour low numbers', () => {
    const limit = 2 ** 32 - (2 ** 32 % 75);
    expect(randomFromWords([limit, 2 ** 32 - 1, limit - 1].values())(75)).toBe(74);
  });
});

describe('a draw', () => {
  it('is all 75 balls, and names the call and a card that complete first', () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(...GAME_KINDS), (n, kind) => {
        const given = terms({
          serverSeed: seedOf(n),
          kind,
          unsoldCards: kind === 'house' ? deck.slice(10) : [],
        });
        const { balls, houseCards, winningCalls, winningCard, houseWin } = draw(given);
        const completeAfter = (calls) =>
          [...given.cards, ...houseCards.map((number) => deck[number - 1])]
            .filter(({ face }) => judge(face, given.patterns, balls.slice(0, calls)).isComplete)
            .map(({ number }) => number);

        expect(balls.toSorted((a, b) => a - b)).toEqual(ALL_BALLS);
        expect(completeAfter(winningCalls - 1)).toEqual([]);
        expect(completeAfter(winningCalls)).toContain(winningCard);
        expect(new Set(houseCards.filter((number) => number > 10)).size).toBe(
          kind === 'house' ? 10 : 0,
        );
        expect(houseWin).toBe(completeAfter(winningCalls).every((number) => number > 10));
        expect(winningCard > 10).toBe(houseWin);
      }),
      { numRuns: 400 },
    );
  });

  it('does not depend on the order of cards or patterns', () => {
    const { cards, patterns } = terms();
    expect(draw(terms({ cards: cards.toReversed(), patterns: patterns.toReversed() }))).toEqual(
      draw(terms()),
    );
  });

  it.each(
    Object.entries({
      serverSeed: seedOf(1),
      clientSeed: 'ሰላም',
      kind: 'jackpot',
      patterns: [patternNamed('rows')],
      cards: deck.slice(1, 11),
    }),
  )('changes with %s', (term, value) => {
    expect(draw(terms({ [term]: value })).balls).not.toEqual(draw(terms()).balls);
  });
});
