import { CELL_COUNT, CENTRE_CELL, MAX_DECK_SIZE, SIDE } from '../cards';
import { refusal } from '../refusals';
import { draftOf, fitsCell, shortened, type DraftCard, type Reading } from './draft';
import { draftFromFields } from './fields';
import { DeckFileError } from './file-error';
import { isCountingHeading, isHeading, namesIn } from './heading';
import { MAX_TABLE_NUMBERS } from './limits';
import { readGrids } from './read-grids';
import { isNamedTotal, skippedRow, type Row } from './rows';
import { cardNumberOf, countNumbers, isFreeMark, mentionsBalls } from './spelling';
import { splitCells, wholeNumberOf } from './spelling';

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

const bareValuesOf = ({ cells }: Row): string[] => valuesOf(cells.slice(cells.findIndex(Boolean)));

/** Its first cell would otherwise be taken for its number. */
function isBareFace(row: Row): boolean {
  const { cells, doubt } = draftOf('', bareValuesOf(row), row.source);
  const isFree = isFreeMark(cells[CENTRE_CELL] ?? '');
  return !doubt && isFree && cells.filter(fitsCell).length === CELL_COUNT - 1;
}

/** Whether a row is no card but the sums of the cards above it, as a spreadsheet adds them. */
function addsUp({ cells }: Row, above: readonly Row[]): boolean {
  const sumOf = (column: number): number =>
    above.reduce((sum, row) => sum + (wholeNumberOf(row.cells[column] ?? '') ?? 0), 0);
  const sums = cells.filter(
    (text, column) => text && Number(text.replace(',', '')) === sumOf(column),
  );
  return above.length > 1 && sums.length >= CELL_COUNT - 1;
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
function readLines(rows: readonly Row[]): Reading {
  const { cards, skipped }: Reading = { cards: [], skipped: [] };
  const firstHeading = rows.findIndex(({ cells }) => isHeading(cells));
  // Above a heading, a few numbers are a date or a telephone number.
  const isTitle = (row: Row, index: number): boolean => index < firstHeading && !hasBalls(row);
  const full = new Set(rows.filter((row, index) => !isTitle(row, index) && isFullOfNumbers(row)));
  const last = [...full].at(-1);
  const totals = new Set(rows.filter(isNamedTotal));
  if (last && addsUp(last, [...full].slice(0, -1).filter(hasBalls))) totals.add(last);
  for (const row of totals) full.delete(row);
  const areBare =
    firstHeading < 0 && full.size > 1 && [...full].filter(isBareFace).length * 2 > full.size;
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
    } else if (totals.has(row) || !isCard(row, index)) {
      skipped.push(skippedRow(row));
    } else if (names) {
      cards.push(draftUnder(names, row));
    } else if (areBare) {
      cards.push(draftOf('', bareValuesOf(row), row.source));
    } else {
      const start = Math.min(margin, row.cells.findIndex(Boolean));
      const [number = '', ...cells] = valuesOf(row.cells.slice(start));
      cards.push(draftOf(number, cells, row.source));
    }
  }
  return { cards, skipped };
}

export function readTable(rows: readonly Row[]): Reading {
  const cellCount = rows.reduce((count, { cells }) => count + countNumbers(cells), 0);
  if (cellCount > MAX_TABLE_NUMBERS)
    throw new DeckFileError(refusal('tooManyCards', MAX_DECK_SIZE));
  return readGrids(rows) ?? readLines(rows);
}
