import { CELL_COUNT, MAX_DECK_SIZE, SIDE } from '../cards';
import { refusal } from '../refusals';
import { draftOf, isCardLike, shortened } from './draft';
import type { Doubt, DraftCard, FileContents, Part } from './draft';
import { draftFromFields, draftFromLines, type Field } from './fields';
import { DeckFileError } from './file-error';
import type { Literal } from './literal';
import { cardNumberOf, countNumbers, nameOf, numberRankOf, placeOf, splitCells } from './spelling';

const isNested = ({ kind }: Literal): boolean => kind !== 'plain';
const entriesOf = ({ kind, items }: Literal): readonly Literal[] => (kind === 'map' ? items : []);

/** The first key that this map, or one inside it, has twice. */
function repeatedKey(literal: Literal): string | undefined {
  const keys = new Set<string>();
  for (const entry of entriesOf(literal)) {
    const repeated = keys.has(entry.key) ? entry.key : repeatedKey(entry);
    if (repeated !== undefined) return repeated;
    keys.add(entry.key);
  }
  return undefined;
}

function valuesOf(literal: Literal): string[] {
  return isNested(literal) ? literal.items.flatMap(valuesOf) : [literal.text];
}

function linesOf(literal: Literal): string[][] {
  const isGrid = literal.kind === 'list' && literal.items.some(isNested);
  return isGrid ? literal.items.map(valuesOf) : [valuesOf(literal)];
}

const namesCells = (literal: Literal): boolean =>
  entriesOf(literal).some(({ key }) => placeOf(nameOf(key)));

function fieldsOf(literal: Literal): Field[] {
  return literal.items.flatMap((entry) => {
    // A database's own key is never taken for the card's number in place of `id`.
    if (entry.key === '_id' && cardNumberOf(valuesOf(entry).join()) === undefined) return [];
    return namesCells(entry) ? fieldsOf(entry) : { name: nameOf(entry.key), lines: linesOf(entry) };
  });
}

const countCells = (literal: Literal): number =>
  countNumbers(valuesOf(literal).flatMap(splitCells));

/** `[7, face]`: a number and then one card's cells, as a call, a pair or a row of SQL has them. */
function isNumberThenFace(literal: Literal): boolean {
  const [first] = literal.items;
  if (literal.kind !== 'list' || !first || isNested(first) || !/\d/.test(first.text)) return false;
  const lines = literal.items.filter((item) => countCells(item) > 1);
  return countCells(first) <= 1 && lines.length > 0 && countCells(literal) < 2 * (CELL_COUNT - 1);
}

/** Whether this is a list or a map of cards, or wraps one. */
function holdsCards(literal: Literal): boolean {
  if (namesCells(literal) || isNumberThenFace(literal)) return false;
  if (literal.kind === 'list') {
    return literal.items.some((item) => item.kind === 'map' || countCells(item) > 2 * SIDE);
  }
  return entriesOf(literal).some(
    (entry) =>
      countCells(entry) >= SIDE && (cardNumberOf(entry.key) !== undefined || holdsCards(entry)),
  );
}

/** Gives the values of a row the names that they lack. */
function asMap(row: Literal): Literal {
  const items = row.items.map((item, at) => ({
    ...item,
    key: at === 0 ? 'id' : `column${at + 1}`,
  }));
  return { ...row, kind: 'map', items };
}

function draftFrom(literal: Literal): DraftCard {
  const { key, line, items } = literal;
  if (isNumberThenFace(literal)) return draftFrom(asMap(literal));
  if (literal.kind === 'map') {
    const name = repeatedKey(literal);
    const doubt: Doubt | undefined = name
      ? { code: 'givenTwice', name: shortened(name) }
      : undefined;
    return draftFromFields(fieldsOf(literal), { line }, key, doubt);
  }
  const [number = '', ...cells] = valuesOf(literal);
  const isRow = key === '' && cells.length === CELL_COUNT && !items.some(isNested);
  return isRow ? draftOf(number, cells, { line }) : draftFromLines(key, linesOf(literal), { line });
}

/** Whether this is one card, and not a list or a map of them. */
export function isOneCard(literal: Literal): boolean {
  if (holdsCards(literal)) return false;
  const hasNumber = entriesOf(literal).some(
    (entry) => numberRankOf(nameOf(entry.key)) !== undefined && !isNested(entry),
  );
  // `{"first": face, "second": face}` is neither a card nor keyed by number.
  return hasNumber || entriesOf(literal).filter((entry) => countCells(entry) > 2 * SIDE).length < 2;
}

/** Each list or map of cards in a literal is a part, and so may be a deck of its own. */
export function readLiteral(list: Literal, name = list.key): FileContents {
  const own: Part = { name, cards: [] };
  const { parts, skipped }: FileContents = { parts: [own], skipped: [] };
  const names = new Set<string>();
  for (const [index, item] of list.items.entries()) {
    const { key, line } = item;
    // A card number given twice is a fault of both cards, which the preview can mend.
    const isNamed = list.kind === 'map' && cardNumberOf(key) === undefined;
    if (isNamed && names.has(key)) {
      throw new DeckFileError(refusal('keyTwice', shortened(key), line));
    }
    names.add(key);
    // A program may leave its first place empty, so that each card's place is its number.
    if (index === 0 && list.kind === 'list' && valuesOf(item).join('') === '') continue;

    if (isNamed && countCells(item) < SIDE) {
      skipped.push({ line, text: shortened(key) });
    } else if (holdsCards(item)) {
      const inner = readLiteral(item, key || name);
      const isAside = isNamed && !inner.parts.some(({ cards }) => cards.some(isCardLike));
      if (isAside) skipped.push({ line, text: shortened(key) });
      else parts.push(...inner.parts);
      if (!isAside) skipped.push(...inner.skipped);
    } else {
      const card = draftFrom(item);
      if (isNamed && !isCardLike(card)) skipped.push({ line, text: shortened(key) });
      else own.cards.push(card);
    }
    if (own.cards.length > MAX_DECK_SIZE || parts.length > MAX_DECK_SIZE + 1) {
      throw new DeckFileError(refusal('tooManyCards', MAX_DECK_SIZE));
    }
  }
  return { parts, skipped };
}
