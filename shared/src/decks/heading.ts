import { CELL_COUNT, SIDE } from '../cards';
import { refusal } from '../refusals';
import { DeckFileError } from './file-error';
import { countNumbers, isFreeMark, nameOf, placeOf } from './spelling';

const countFrom = (first: number, length: number): string =>
  Array.from({ length }, (_, index) => first + index).join();

const COUNTS = [
  countFrom(1, CELL_COUNT),
  countFrom(1, CELL_COUNT - 1),
  Array<string>(SIDE).fill(countFrom(1, SIDE)).join(),
];

/** A heading that only counts the cells: `card, 1, 2, 3…`, or 1 to 5 under each letter. */
export function isCountingHeading(cells: readonly string[]): boolean {
  const text = `,${cells.filter(Boolean).join()}`;
  return COUNTS.some((counts) => text.endsWith(`,${counts}`));
}

/** A heading names cells under all five letters: `b1` to `o5`, or `B` to `O`. */
export function isHeading(cells: readonly string[]): boolean {
  if (countNumbers(cells) >= SIDE) return false;
  const places = cells.flatMap((cell) => placeOf(nameOf(cell)) ?? []);
  return new Set(places.map(({ column }) => column)).size === SIDE;
}

/** Each column's name. Undefined where a bare letter stands for five columns, merged or repeated. */
export function namesIn(heading: readonly string[], line: number): string[] | undefined {
  const given = heading.map((cell) => nameOf(cell === '#' ? 'no' : cell));
  const names = given.map((name) =>
    name.length > 1 && isFreeMark(name) && given.includes('n2') && !given.includes('n3')
      ? 'n3'
      : name,
  );
  const ofCells = names.filter(placeOf);
  const span = names.findLastIndex(placeOf) - names.findIndex(placeOf);
  const areLetters = ofCells.every((name) => placeOf(name)?.row === undefined);
  if (areLetters && span >= CELL_COUNT - SIDE - 1) return undefined;

  const twice = ofCells.find((name, index) => ofCells.indexOf(name) < index);
  if (twice) throw new DeckFileError(refusal('headingTwice', twice, line));
  return names;
}
