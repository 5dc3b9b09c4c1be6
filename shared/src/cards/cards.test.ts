import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import {
  ALL_BALLS,
  ballLabel,
  builtInDeck,
  cardFromWire,
  cardToWire,
  parseBall,
  parseCardList,
} from '.';

describe('balls', () => {
  it('change letter every fifteen', () => {
    expect([1, 15, 16, 30, 31, 45, 46, 60, 61, 75].map(ballLabel).join(' ')).toBe(
      'B1 B15 I16 I30 N31 N45 G46 G60 O61 O75',
    );
  });

  it('are read back from their labels, however they are cased', () => {
    expect(ALL_BALLS.map(ballLabel).map(parseBall)).toEqual(ALL_BALLS);
    expect([' b5 ', 'B-5', 'B05'].map(parseBall)).toEqual([5, 5, 5]);
  });

  it.each(['B16', 'O76', 'B0', '5', 'B', '', 'B5x', 'FREE'])('do not include %j', (label) => {
    expect(parseBall(label)).toBeUndefined();
  });
});

describe('the built-in deck', () => {
  const deck = builtInDeck();

  it('has 100 different cards, each with its numbers under the right letters', () => {
    expect(deck.map((card) => card.number)).toEqual(Array.from({ length: 100 }, (_, i) => i + 1));
    expect(new Set(deck.map(({ face }) => face.toSorted().join())).size).toBe(100);
    for (const { face } of deck) {
      expect(new Set(face).size).toBe(25);
      const columns = face.map((ball) => Math.ceil(ball / 15));
      expect(columns.join('')).toBe('1234512345120451234512345');
    }
  });

  it('never changes, since halls have printed it', () => {
    expect(createHash('sha256').update(JSON.stringify(deck)).digest('hex')).toBe(
      '0b5c83a0e53173f8a196a4f98cffd712b4234319f832d5e1d38fcd7e9db0f0b9',
    );
  });

  it('goes over the wire by column, and comes back the same', () => {
    const wire = cardToWire(deck[0]);
    expect(wire.numbers.N).toEqual([2, 7, 12, 17, 22].map((cell) => deck[0].face[cell] || 'FREE'));
    expect(deck.map(cardToWire).map(cardFromWire)).toEqual(deck);
  });
});

describe('a typed list of cards', () => {
  const deck = new Set([1, 2, 3, 4, 5, 25, 31, 101, 150]);

  it.each([
    ['1-3, 25 31', [1, 2, 3, 25, 31]],
    ['  31,25 ,, ', [31, 25]],
    ['1 – 3፣25;031', [1, 2, 3, 25, 31]],
    ['２５', [25]],
    ['2 2 1-3', [2, 1, 3]],
    ['5-150', [5, 25, 31, 101, 150]],
    ['', []],
  ])('reads %j', (typed, cards) => {
    expect(parseCardList(typed, deck)).toEqual({ cards });
  });

  it.each([
    ['1 2x', 'unreadable', '2x'],
    ['1.5', 'unreadable', '1.5'],
    ['1-', 'unreadable', '1-'],
    ['1-2-3', 'unreadable', '1-2-3'],
    ['1-99999999999', 'unreadable', '1-99999999999'],
    ['5-1', 'reversed', '5-1'],
    ['1 6', 'notInDeck', '6'],
    ['1-200', 'notInDeck', '200'],
  ])('names what is wrong with %j', (typed, fault, part) => {
    expect(parseCardList(typed, deck)).toEqual({ fault, part });
  });
});
