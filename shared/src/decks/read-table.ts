import { CELL_COUNT, MAX_DECK_SIZE, SIDE } from '../cards';
import { refusal } from '../refusals';
import { draftOf, shortened, type DraftCard, type Reading, type Source } from './draft';
import { draftFromFields } from './fields';
import { DeckFileError } from './file-error';
import { MAX_LINE_LENGTH } from './limits';
import { cardNumberOf, countNumbers, nameOf, placeOf, splitCells, tidy } from './spelling';

/** A line of text or a row of a sheet that is not empty. Its cells are tidy. */
export interface Row {
  readonly source: Source;
  readonly cells: readonly string[];
}

/** Undefined for an empty line. */
export function rowOf(given: readonly string[], source: Source): Row | undefined {
  const used = given.slice(0, given.findLastIndex(Boolean) + 1);
  if (used.join().length > MAX_LINE_LENGTH) {
    throw new DeckFileError(refusal('lineTooLong', source.line, MAX_LINE_LENGTH));
  }
  const cells = used.map((cell) => cell && tidy(cell));
  return cells.some(Boolean) ? { source, cells } : undefined;
}

/** `7: 14`, `7) 14`, `Card 7 - 14` or `7 14`: the card's number, and what follows it in one cell. */
const TYPED_START = /^([\p{L}#. ]{0,20}\d+)(?: ?[:=)፡፦] ?| ?[.-] |[ ,;፣] ?)(.*)$/u;

/** The card's number and then its cells, however they are spread over the row. */
function valuesOf(cells: readonly string[]): string[] {
  const [first = '', ...others] = cells;
  const [, number = first, rest] =
    (cardNumberOf(first) === undefined && TYPED_START.exec(first)) || [];
  const values = [number, ...(rest ? [rest, ...others] : others).flatMap(splitCells)];
  return values.slice(0, values.findLastIndex(Boolean) + 1);
}

const isFullOfNumbers = ({ cells }: Row): boolean =>
  countNumbers(cells.flatMap(splitCells)) >= SIDE;

function isCard(row: Row, isFirstYet: boolean): boolean {
  if (isFullOfNumbers(row)) return true;
  // What is left of a card is a fault, but `2026 cards` above the first one is a title.
  const values = valuesOf(row.cells.filter(Boolean));
  const isAllNumbers = values.length > 1 && countNumbers(values) === values.length;
  return cardNumberOf(values[0] ?? '') !== undefined && (!isFirstYet || isAllNumbers);
}

/** A heading names cells under all five letters: `b1` to `o5`, or `B` to `O`. */
function isHeading(row: Row): boolean {
  const places = row.cells.flatMap((cell) => placeOf(nameOf(cell)) ?? []);
  return new Set(places.map(({ column }) => column)).size === SIDE && !isFullOfNumbers(row);
}

/** A heading that only counts the cells: `card, 1, 2, 3…` */
function isCountingHeading({ cells }: Row): boolean {
  const counts = cells.filter(Boolean).slice(-CELL_COUNT);
  return counts.length === CELL_COUNT && counts.every((text, index) => text === String(index + 1));
}

function namesOf({ cells, source }: Row): string[] {
  const names = cells.map((cell) => nameOf(cell === '#' ? 'no' : cell));
  const seen = new Set<string>();
  for (const name of names.filter(placeOf)) {
    if (seen.has(name)) throw new DeckFileError(refusal('headingTwice', name, source.line));
    seen.add(name);
  }
  return names;
}

function draftUnder(names: readonly string[], { cells, source }: Row): DraftCard {
  const fields = names.map((name, column) => ({ name, lines: [[cells[column] ?? '']] }));
  const used = fields.filter(({ name }, column) => name !== '' || cells[column]);
  const draft = draftFromFields(used, source);
  const surplus = cells.slice(names.findLastIndex(Boolean) + 1).filter(Boolean);
  if (countNumbers(surplus) === 0) return draft;
  const written = shortened(cells.join(', '), 240);
  return { ...draft, doubt: { code: 'cellCount', count: CELL_COUNT + surplus.length, written } };
}

/** One card to a row: under a heading that names the cells, or else its number and then its cells. */
export function readTable(rows: readonly Row[]): Reading {
  const { cards, skipped }: Reading = { cards: [], skipped: [] };
  const full = rows.filter(isFullOfNumbers);
  const margin = full.reduce(
    (least, { cells }) => Math.min(least, cells.findIndex(Boolean)),
    Infinity,
  );
  let names: string[] | undefined;

  for (const row of rows) {
    if (cards.length > MAX_DECK_SIZE) break;
    if (isCountingHeading(row)) continue;
    if (isHeading(row)) {
      names = namesOf(row);
    } else if (full.length === 0 || !isCard(row, cards.length === 0 && !names)) {
      skipped.push({ ...row.source, text: shortened(row.cells.filter(Boolean).join(' '), 60) });
    } else if (names) {
      cards.push(draftUnder(names, row));
    } else {
      const start = Math.min(margin, row.cells.findIndex(Boolean));
      const [number = '', ...cells] = valuesOf(row.cells.slice(start));
      cards.push(draftOf(number, cells, row.source));
    }
  }
  return { cards, skipped };
}
