import { checkDeck, readDeckFile } from '@bingo-hall/shared/decks';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DECK_SHAPES, styles, written } from '../support/deck-shapes';
import { deckOf } from '../support/decks';

const RUNS = { numRuns: 20 };

describe.each(DECK_SHAPES)('$name', ({ isNumbered, write }) => {
  const numbers = fc
    .uniqueArray(fc.integer({ min: 1, max: 999 }), { minLength: 1, maxLength: 7 })
    .map((drawn) => (isNumbered ? drawn : drawn.map((_, at) => at + 1)));
  const decks = fc.tuple(numbers, fc.nat(255)).map((drawn) => deckOf(...drawn));

  it('is read back as it was written', () =>
    fc.assert(
      fc.asyncProperty(decks, styles, async (deck, style) => {
        const reading = await readDeckFile(await write(deck.map(written), style));
        expect(checkDeck(reading.cards)).toEqual({ cards: deck, faults: [], twins: [] });
        expect(reading.isNumberedInOrder ?? false).toBe(!isNumbered);
      }),
      RUNS,
    ));

  it('with one digit changed differs in that cell alone, or names that card', () =>
    fc.assert(
      fc.asyncProperty(decks, styles, fc.gen(), async (deck, style, draw) => {
        const index = draw(fc.nat, deck.length - 1);
        const cell = (13 + draw(fc.nat, 23)) % 25;
        const cards = deck.map(written);
        const digits = [...cards[index].cells[cell]];
        const typed = digits.with(draw(fc.nat, digits.length - 1), draw(fc.nat, 9)).join('');
        const changed = cards.with(index, {
          ...cards[index],
          cells: cards[index].cells.with(cell, typed),
        });

        const checked = checkDeck((await readDeckFile(await write(changed, style))).cards);
        const face = deck[index].face.with(cell, Number(typed));
        const isRefused = checked.faults.length > 0;
        expect(checked.cards).toEqual(
          isRefused ? deck.toSpliced(index, 1) : deck.with(index, { ...deck[index], face }),
        );
      }),
      RUNS,
    ));
});
