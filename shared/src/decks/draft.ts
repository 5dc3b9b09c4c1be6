import { ballsOf, CELL_COUNT, CENTRE_CELL, FREE, LETTERS, SIDE, type Card } from '../cards';
import { isFreeMark, wholeNumberOf } from './spelling';

/** Where in a file something stands. A spreadsheet's row is its line. */
export interface Source {
  readonly line: number;
  /** Only in a workbook with several. */
  readonly sheet?: string;
}

/** A way of writing a card that leaves its cells or its number in doubt. */
export type Doubt =
  | { readonly code: 'cellCount'; readonly count: number }
  | { readonly code: 'unevenLines' }
  | { readonly code: 'givenTwice'; readonly name: string };

/** A card as it was written, right or wrong. */
export interface DraftCard {
  readonly number: string;
  /** Always 25, row by row. Where there is a doubt they are a guess, for the owner to confirm. */
  readonly cells: readonly string[];
  readonly source?: Source;
  readonly doubt?: Doubt & { readonly written: string };
  /** Where `number` stood under a name as vague as `no`: other fields that could be it, by name. */
  readonly otherNumbers?: Readonly<Record<string, number>>;
}

export interface SkippedText extends Source {
  readonly text: string;
}

/** All that a file holds: whatever is not a card, such as a title, is listed as skipped. */
export interface Reading {
  readonly cards: DraftCard[];
  readonly skipped: SkippedText[];
  /** The file gave its cards no numbers, so they have been counted from 1. */
  readonly isNumberedInOrder?: boolean;
}

/** Cards that a file keeps together: in one list, table or sheet. */
export interface Part {
  readonly name: string;
  readonly cards: DraftCard[];
  /** A constant or a table of its own, which is never joined to another unasked. */
  readonly isApart?: boolean;
}

export interface FileContents {
  readonly parts: Part[];
  readonly skipped: SkippedText[];
}

/** A card with several mistakes still has this many numbers under their letters. */
const CARD_LIKE = 17;

const COLUMN_BALLS = LETTERS.map((letter) => new Set(ballsOf(letter)));
const CELLS = Array.from({ length: CELL_COUNT }, (_, cell) => cell);

export function shortened(text: string, length = 24): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function fitsCell(text: string, cell: number): boolean {
  return COLUMN_BALLS[cell % SIDE]?.has(wholeNumberOf(text) ?? FREE) ?? false;
}

/** Tells a card, even a faulty one, from other numbers such as a list of all the balls. */
export function isCardLike({ cells, doubt }: DraftCard): boolean {
  const isFarTooLong = doubt?.code === 'cellCount' && doubt.count > CELL_COUNT + SIDE;
  return !isFarTooLong && cells.filter(fitsCell).length >= CARD_LIKE;
}

export function numberedFrom(first: number, cards: readonly DraftCard[]): DraftCard[] {
  return cards.map((card, index) => ({ ...card, number: String(first + index) }));
}

function transposed(cells: readonly string[]): string[] {
  return CELLS.map((cell) => cells[(cell % SIDE) * SIDE + Math.floor(cell / SIDE)] ?? '');
}

/** Row by row or column by column: the right way puts the numbers under their letters. */
function upright(cells: readonly string[]): readonly string[] {
  const turned = transposed(cells);
  return turned.filter(fitsCell).length >= cells.filter(fitsCell).length ? turned : cells;
}

/** Either way round, the numbers of one letter come from top to bottom. */
function sortedByLetter(cells: readonly string[]): string[] {
  const columns = LETTERS.map((_, column) => cells.filter((text) => fitsCell(text, column)));
  return CELLS.map((cell) => (cell === CENTRE_CELL ? '' : (columns[cell % SIDE]?.shift() ?? '')));
}

export function withCentre(cells: readonly string[], fullLength: number): readonly string[] {
  const lacksOnlyCentre = cells.length === fullLength - 1 && !cells.some(isFreeMark);
  const centre = cells.length / 2;
  return lacksOnlyCentre ? [...cells.slice(0, centre), '', ...cells.slice(centre)] : cells;
}

/** From cells in the file's order, with or without the free one. */
export function draftOf(
  number: string,
  given: readonly string[],
  source: Source,
  knownDoubt?: Doubt,
): DraftCard {
  const cells = withCentre(given, CELL_COUNT);
  const isWhole = cells.length === CELL_COUNT;
  const doubt: Doubt | undefined =
    knownDoubt?.code === 'givenTwice' || isWhole
      ? knownDoubt
      : { code: 'cellCount', count: given.length };
  return {
    number: shortened(number),
    cells: (isWhole ? upright(cells) : sortedByLetter(cells)).map((text) => shortened(text)),
    source,
    ...(doubt && { doubt: { ...doubt, written: shortened(given.join(', '), 240) } }),
  };
}

export function cardToDraft({ number, face }: Card): DraftCard {
  return { number: String(number), cells: face.map((ball) => (ball === FREE ? '' : String(ball))) };
}
