import { cardToWire, LETTERS, type Card } from '../cards';

/** The API's form, a card to a line. */
export function deckToJson(cards: readonly Card[]): string {
  return `[\n${cards.map((card) => `  ${JSON.stringify(cardToWire(card))}`).join(',\n')}\n]\n`;
}

export interface DeckTable {
  readonly columns: { header: string }[];
  readonly rows: (number | string)[][];
}

/** A card to a row, under `card`, `B1`, `B2`… `O5`. */
export function deckToTable(cards: readonly Card[]): DeckTable {
  const cellNames = LETTERS.flatMap((letter) => LETTERS.map((_, row) => `${letter}${row + 1}`));
  return {
    columns: ['card', ...cellNames].map((header) => ({ header })),
    rows: cards
      .map(cardToWire)
      .map(({ paletteNumber, numbers }) => [paletteNumber, ...LETTERS.flatMap((l) => numbers[l])]),
  };
}
