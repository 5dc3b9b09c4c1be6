import { CELL_COUNT, CENTRE_CELL, MAX_DECK_SIZE, SIDE } from '../cards';
import { refusal } from '../refusals';
import { draftOf, fitsCell, shortened, type DraftCard, type Reading, type Source } from './draft';
import { draftFromFields } from './fields';
import { DeckFileError } from './file-error';
import { isCountingHeading, isHeading, namesIn } from './heading';
import { MAX_LINE_LENGTH } from './limits';
import { cardNumberOf, countNumbers, isFreeMark, mentionsBalls } from './spelling';
import { splitCells, tidy, wholeNumberOf } from './spelling';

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
const TYPED_START = /^([\p{L}#.: -]{0,20}\d+)(?: ?[:=)፡፦] ?| ?[.-] |[ ,;፣] ?)(.*)$/u;

/** The card's number and then its cells, however they are spread over the row. */
function valuesOf(cells: readonly string[]): string[] {
  const [first = '', ...others] = cells;
  const [, number = first, rest] =
    (cardNumberOf(first) === undefined && TYPED_START.exec(first)) || [];
  const values = [number, ...(rest ? [rest, ...others] : others).flatMap(splitCells)];
  return values.slice(0, values.findLastIndex(Boolean) + 1);
}

const hasBalls = ({ cells }: Row): boolean => mentionsBalls(cells.join());

const isFullOfNumbers = (row: Row): boolean =>
  hasBalls(row) || countNumbers(row.cells.flatMap(splitCells)) >= SIDE;

/**
 * An incomplete card is reported as a fault, but a line such as `2026 cards` above the first is a
 * title.
 */
function isRestOfCard({ cells }: Row, isFirstYet: boolean): boolean {
  const [number = '', ...rest] = valuesOf(cells.filter(Boolean));
  const areCells = rest.every((text) => wholeNumberOf(text) !== undefined || isFreeMark(text));
  return cardNumberOf(number) !== undefined && (!isFirstYet || (rest.length > 0 && areCells));
}

/** Its first cell would otherwise be taken for its number. */
function isBareFace({ cells, source }: Row): boolean {
  const values = valuesOf(cells);
  if (values.length !== CELL_COUNT || !isFreeMark(values[CENTRE_CELL] ?? '')) return false;
  return draftOf('', values, source).cells.filter(fitsCell).length === CELL_COUNT - 1;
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
  const firstHeading = rows.findIndex(({ cells }) => isHeading(cells));
  // Above a heading, a few numbers are a date or a telephone number.
  const isTitle = (row: Row, index: number): boolean => index < firstHeading && !hasBalls(row);
  const full = new Set(rows.filter((row, index) => !isTitle(row, index) && isFullOfNumbers(row)));
  if (firstHeading < 0 && full.size > 1 && [...full].every(isBareFace)) {
    throw new DeckFileError(refusal('noCardNumbers'));
  }
  const margin = [...full].reduce(
    (least, { cells }) => Math.min(least, cells.findIndex(Boolean)),
    Infinity,
  );
  let names: string[] | undefined;

  const isCard = (row: Row, index: number): boolean =>
    full.has(row) ||
    (full.size > 0 && !isTitle(row, index) && isRestOfCard(row, cards.length === 0 && !names));

  for (const [index, row] of rows.entries()) {
    if (cards.length > MAX_DECK_SIZE) break;
    if (isCountingHeading(row.cells)) continue;
    if (isHeading(row.cells)) {
      names = namesIn(row.cells, row.source.line);
    } else if (!isCard(row, index)) {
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
