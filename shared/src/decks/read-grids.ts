import { CELL_COUNT, CENTRE_CELL, MAX_DECK_SIZE, SIDE } from '../cards';
import { refusal } from '../refusals';
import { draftOf, fitsCell, isCardLike, withCentre, type DraftCard, type Reading } from './draft';
import { DeckFileError } from './file-error';
import { isNamedTotal, skippedRow, type Row } from './rows';
import { cardNumberOf, countNumbers, isFreeMark, splitCells, wholeNumberOf } from './spelling';

const FIVE = [0, 1, 2, 3, 4];

/** Most of a line's five cells. */
const MOST = 3;

/** A card drawn as five rows of five cells, by the place of its top left cell. */
interface Grid {
  readonly top: number;
  readonly left: number;
  readonly card: DraftCard;
}

/** The cells of a sheet that no card or card number has taken yet. */
type Sheet = string[][];

function cellsOf({ cells }: Row): string[] {
  const [only = ''] = cells;
  if (cells.length > 1) return cells.map((text) => text.replace(/^[BINGO] ?: ?(?=\d)/i, ''));
  const split = splitCells(only);
  return [...(countNumbers(split) === SIDE - 1 ? withCentre(split, SIDE) : split)];
}

function gridAt(sheet: Sheet, rows: readonly Row[], top: number, left: number): Grid | undefined {
  const at = (row: number, column: number): string => sheet[top + row]?.[left + column] ?? '';
  // Of a card's first row and first column, one is all B and the other has one of each letter.
  const isEdge = (
    textAt: (index: number) => string,
    letterAt: (index: number) => number,
  ): boolean => FIVE.filter((index) => fitsCell(textAt(index), letterAt(index))).length >= MOST;
  const across = (column: number): string => at(0, column);
  const down = (row: number): string => at(row, 0);
  const isCorner =
    (isEdge(across, (index) => index) && isEdge(down, () => 0)) ||
    (isEdge(down, (index) => index) && isEdge(across, () => 0));
  if (!isCorner) return undefined;
  const [first, second] = rows.slice(top, top + 2).map(({ source }) => source);
  if (!first || !second) return undefined;
  // A card that lacks a row must not borrow one from below a gap.
  const isInStep = (row: number): boolean =>
    rows[top + row]?.source.line === first.line + row * (second.line - first.line);
  const cells = FIVE.flatMap((row) => FIVE.map((column) => (isInStep(row) ? at(row, column) : '')));
  const card = draftOf('', cells, first);
  if (!isCardLike(card)) return undefined;
  for (const row of FIVE.filter(isInStep)) sheet[top + row]?.fill('', left, left + SIDE);
  return { top, left, card };
}

/** From left to right, and then downwards. Grids that stand side by side are one band. */
function bandsIn(sheet: Sheet, rows: readonly Row[]): Grid[][] {
  const bands: Grid[][] = [];
  let count = 0;
  for (let top = 0; top < sheet.length && count <= MAX_DECK_SIZE; top++) {
    const band = [...(sheet[top]?.keys() ?? [])].flatMap(
      (left) => gridAt(sheet, rows, top, left) ?? [],
    );
    if (band.length > 0) bands.push(band);
    count += band.length;
  }
  return bands;
}

const isNumber = (text = ''): boolean => cardNumberOf(text) !== undefined;

/** `Red 17` or `17.`: it counts as a card's number only where no title can be meant. */
const numberIn = (text: string): string => /^\D*(\d+)\D*$/.exec(text)?.[1] ?? '';

/** Takes a band's numbers from the left of its grids, or from one of the three rows above them. */
function takeNumbers(
  sheet: Sheet,
  band: readonly Grid[],
  read: (text: string) => string,
): string[] {
  const top = band[0]?.top ?? 0;
  const beside = band.map(({ left }) =>
    FIVE.map((row) => read(sheet[top + row]?.[left - 1] ?? '')),
  );
  if (beside.every((texts) => new Set(texts.filter(isNumber)).size === 1)) {
    for (const { left } of band) for (const row of FIVE) sheet[top + row]?.fill('', left - 1, left);
    return beside.map((texts) => texts.find(isNumber) ?? '');
  }
  for (const cells of sheet.slice(Math.max(0, top - 3), top).reverse()) {
    const numbers = cells.map(read).filter(isNumber);
    if (numbers.length !== band.length) continue;
    cells.fill('');
    return numbers;
  }
  return [];
}

function numbersOf(sheet: Sheet, bands: readonly Grid[][]): string[][] {
  const copy = sheet.map((cells) => [...cells]);
  const isEachLabelled =
    bands.flat().length > 1 && bands.every((band) => takeNumbers(copy, band, numberIn).length > 0);
  return bands.map((band) => takeNumbers(sheet, band, isEachLabelled ? numberIn : (text) => text));
}

/** Five cards that each take a line also make a grid, but not one with a free centre. */
function areDrawn(grids: readonly Grid[], rows: readonly Row[]): boolean {
  // Runs of digits are counted, since a typed `7:14` is one cell and two numbers.
  const isWide = rows.some(({ cells }) => cells.join().split(/\d+/).length > CELL_COUNT - 1);
  const withFree = grids.filter(({ card }) => isFreeMark(card.cells[CENTRE_CELL] ?? ''));
  return grids.length > 0 && (!isWide || withFree.length * 2 > grids.length);
}

/** Cards drawn as they are printed, one below another or side by side. Undefined if there are none. */
export function readGrids(rows: readonly Row[]): Reading | undefined {
  const sheet = rows.map(cellsOf);
  const bands = bandsIn(sheet, rows);
  if (!areDrawn(bands.flat(), rows)) return undefined;
  const numbers = numbersOf(sheet, bands);
  const cards = bands.flatMap((band, index) =>
    band.map(({ card }, at) => ({ ...card, number: numbers[index]?.[at] ?? '' })),
  );
  if (cards.length > MAX_DECK_SIZE) throw new DeckFileError(refusal('tooManyCards', MAX_DECK_SIZE));

  const firstTop = bands[0]?.[0]?.top ?? 0;
  const skipped = rows.flatMap((row, index) => {
    // The letters and the rules around a grid are part of it.
    const cells =
      sheet[index]?.filter((text) => text && !/^(([BINGO] ?)+|[-:]+)$/i.test(text)) ?? [];
    const isBall = (text: string): boolean => (wholeNumberOf(text) ?? Infinity) <= CELL_COUNT * 3;
    const isLost =
      cells.filter(isBall).length >= MOST ||
      (index > firstTop && cells.some((text) => isNumber(text)));
    if (isLost && !isNamedTotal(row)) {
      throw new DeckFileError(refusal('outsideGrid', row.source.line));
    }
    return cells.length > 0 ? skippedRow({ ...row, cells }) : [];
  });
  return { cards, skipped };
}
