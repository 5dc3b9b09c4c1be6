import { LETTERS, type Ball, type Letter } from './balls';

export const SIDE = 5;
export const CELL_COUNT = SIDE * SIDE;
export const CENTRE_CELL = 12;
export const FREE = 0;
export const MAX_DECK_SIZE = 1000;
export const MAX_CARD_NUMBER = 99_999;
export const BUILT_IN_DECK_ID = 'built-in';

/** The 25 cells, row by row from the top, with `FREE` in the centre. */
export type Face = readonly Ball[];

export interface Card {
  readonly number: number;
  readonly face: Face;
}

export interface WireCard {
  paletteNumber: number;
  numbers: Record<Letter, (number | 'FREE')[]>;
}

export function cardToWire({ number, face }: Card): WireCard {
  const column = (index: number): (number | 'FREE')[] =>
    face.filter((_, cell) => cell % SIDE === index).map((ball) => (ball === FREE ? 'FREE' : ball));
  return {
    paletteNumber: number,
    numbers: { B: column(0), I: column(1), N: column(2), G: column(3), O: column(4) },
  };
}

export function cardFromWire({ paletteNumber, numbers }: WireCard): Card {
  const rows = Array.from({ length: SIDE }, (_, row) => LETTERS.map((l) => numbers[l][row]));
  const face = rows.flat().map((value, cell) => (cell === CENTRE_CELL ? FREE : Number(value)));
  return { number: paletteNumber, face };
}

export function byCardNumber(a: Card, b: Card): number {
  return a.number - b.number;
}

/** Both lists keep the order of the deck. */
export function splitDeck(
  deck: readonly Card[],
  soldNumbers: readonly number[],
): { sold: Card[]; unsold: Card[] } {
  const sold = new Set(soldNumbers);
  return {
    sold: deck.filter(({ number }) => sold.has(number)),
    unsold: deck.filter(({ number }) => !sold.has(number)),
  };
}

/** In the order of `numbers`. Those that the deck lacks are left out. */
export function cardsNumbered(deck: readonly Card[], numbers: readonly number[]): Card[] {
  const byNumber = new Map(deck.map((card) => [card.number, card]));
  return numbers.flatMap((number) => byNumber.get(number) ?? []);
}
