import { CELL_COUNT, CENTRE_CELL, LETTERS, SIDE } from '../cards';
import { draftOf, shortened, withCentre, type Doubt, type DraftCard, type Source } from './draft';
import { cardNumberOf, countNumbers, numberRankOf, placeOf, splitCells } from './spelling';

/** A key of a JSON object, or a column under a heading. */
export interface Field {
  /** As `nameOf` gives it. */
  readonly name: string;
  /** One value, a list, or the rows or columns of a grid. */
  readonly lines: readonly (readonly string[])[];
}

/** More numbers than a date or a note would hold. */
const FACE_LIKE = 10;

const ROWS = [...LETTERS.keys()];

const cellsOf = (lines: Field['lines']): string[] => lines.flat().flatMap(splitCells);
const textOf = ({ lines }: Field): string =>
  (lines.length === 1 && lines[0] ? lines[0] : lines.flat()).join(', ');
const holdsFace = ({ lines }: Field): boolean => countNumbers(cellsOf(lines)) >= FACE_LIKE;
const givenTwice = ({ name }: Field): Doubt => ({ code: 'givenTwice', name: shortened(name) });

/** The five columns, from fields such as `b` or such as `b1` to `b5`. */
function columnsOf(fields: readonly Field[]): { lines: string[][]; doubt?: Doubt } {
  const lines = LETTERS.map((): string[] => []);
  const named = new Set<number>();
  let doubt: Doubt | undefined;
  for (const field of fields) {
    const { column = 0, row } = placeOf(field.name) ?? {};
    const cells = (row === undefined ? ROWS : [row]).map((each) => column * SIDE + each);
    const line = lines[column] ?? [];
    if (cells.some((cell) => named.has(cell))) {
      doubt = givenTwice(field);
    } else if (row === undefined) {
      line.push(...cellsOf(field.lines).slice(0, CELL_COUNT));
    } else {
      while (line.length < SIDE) line.push('');
      line[row] = textOf(field);
    }
    for (const cell of cells) named.add(cell);
  }
  return { lines, doubt };
}

function numbersIn(fields: readonly Field[]): Record<string, number> {
  return Object.fromEntries(
    fields.flatMap((field) => {
      const number = cardNumberOf(textOf(field));
      return number === undefined ? [] : [[field.name || '?', number]];
    }),
  );
}

function numberOf(
  fields: readonly Field[],
  key: string,
): Pick<DraftCard, 'number' | 'otherNumbers'> & { doubt?: Doubt } {
  const rankOf = ({ name }: Field): number => numberRankOf(name) ?? Infinity;
  // A colour or a date is not a card's number, whatever else the card lacks.
  const [best, ...others] = fields
    .filter((field) => rankOf(field) < Infinity || /^\D*\d+\D*$/.test(textOf(field)))
    .sort((a, b) => rankOf(a) - rankOf(b));
  if (!best || (rankOf(best) === Infinity && key !== '')) return { number: key };
  if (rankOf(best) === Infinity && others.length > 0) {
    return { number: '', otherNumbers: numbersIn([best, ...others]) };
  }
  const number = textOf(best);
  const rivals = others.filter((field) => rankOf(field) === rankOf(best)).map(textOf);
  if (cardNumberOf(key) !== undefined) rivals.push(key);
  const isInDoubt = rivals.some((rival) => cardNumberOf(rival) !== cardNumberOf(number));
  if (isInDoubt) return { number, doubt: givenTwice(best) };
  return rankOf(best) > 0 && others.length > 0
    ? { number, otherNumbers: numbersIn(others) }
    : { number };
}

/** Five fields of unknown names, such as `row1` to `row5`, that each hold a line of the card. */
function linesAmong(fields: readonly Field[]): Field['lines'] {
  const lines = fields
    .map((field) => cellsOf(field.lines))
    .filter((cells) => countNumbers(cells) >= SIDE - 1);
  return lines.length === SIDE ? lines : [];
}

/** From one list of cells, or from five. */
export function draftFromLines(
  number: string,
  lines: Field['lines'],
  source: Source,
  doubt?: Doubt,
): DraftCard {
  const middle = Math.floor(CENTRE_CELL / SIDE);
  const split = lines.map((line) => (line.length === 1 ? cellsOf([line]) : line));
  const isUneven =
    split.length > 1 &&
    split.some((line, index) => (index === middle ? withCentre(line, SIDE) : line).length !== SIDE);
  const uneven: Doubt | undefined = isUneven ? { code: 'unevenLines' } : undefined;
  return draftOf(number, split.flat(), source, doubt ?? uneven);
}

/** `key` is what the card is filed under, if anything. Fields of no known use are passed over. */
export function draftFromFields(
  fields: readonly Field[],
  source: Source,
  key = '',
  knownDoubt?: Doubt,
): DraftCard {
  const placed = fields.filter(({ name }) => placeOf(name));
  const rest = fields.filter(({ name }) => !placeOf(name));
  const faces = rest.filter(holdsFace);
  const columns = placed.length > 0 ? columnsOf(placed) : undefined;
  const spareFace = faces[columns ? 0 : 1];
  const { number, doubt, otherNumbers } = numberOf(
    rest.filter((field) => !faces.includes(field) && field.lines.flat().length === 1),
    key,
  );
  const draft = draftFromLines(
    number,
    columns?.lines ?? faces[0]?.lines ?? linesAmong(rest),
    source,
    doubt ?? columns?.doubt ?? (spareFace && givenTwice(spareFace)) ?? knownDoubt,
  );
  return otherNumbers ? { ...draft, otherNumbers } : draft;
}
