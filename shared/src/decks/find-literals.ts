import { shortened, type SkippedText } from './draft';
import { parseLiteral, type Literal } from './literal';
import { plainItems } from './plain-items';
import { cardNumberOf, couldBeFace } from './spelling';
import {
  brokenAt,
  closerOf,
  isGroup,
  isMark,
  isWord,
  textsIn,
  type Group,
  type Item,
} from './tokens';

/** How far before its `=` the name of a typed constant may stand. */
const LONGEST_DECLARATION = 8;

export interface Found {
  /** Each one's key is the name or the number that the program gives it. */
  readonly literals: Literal[];
  readonly skipped: SkippedText[];
}

const hasFace = (items: readonly Item[]): boolean => couldBeFace(textsIn(items));

/** The first thing among these items that only a statement has. */
function firstCode(items: readonly Item[]): Item | undefined {
  for (const [at, item] of items.entries()) {
    const isCode =
      isMark(item, '=', '=>') ||
      isWord(item, 'return') ||
      (isMark(item, ';') && isGroup(items[at - 1], '('));
    const code = item.kind === 'group' ? firstCode(item.items) : isCode && item;
    if (code) return code;
  }
  return undefined;
}

/** A name as it is, and the number alone from `cards[7]` or `if (id === 7)`. */
function labelOf(item: Item | undefined): string {
  if (item?.kind !== 'group') return item?.kind === 'mark' ? '' : (item?.text ?? '');
  const [only = '', ...others] = textsIn(item.items);
  return others.length === 0 && cardNumberOf(only) !== undefined ? only : '';
}

/** What the program calls the item at `at`: `7: …`, `Card 7 …`, `deck: Card[] = …` or `case 7: return …`. */
function labelAt(items: readonly Item[], at: number): string {
  const before = items[at - 1];
  if (before?.kind === 'number') return before.text;
  if (isMark(before, ':')) return labelOf(items[at - 2]);
  if (isWord(before, 'return')) {
    return isGroup(items[at - 2], '(') ? labelOf(items[at - 2]) : labelAt(items, at - 1);
  }
  if (!isMark(before, '=')) return '';
  const declaration = items
    .slice(Math.max(0, at - LONGEST_DECLARATION), at - 1)
    .filter(({ line }) => line === before?.line);
  const colon = declaration.findLastIndex((item) => isMark(item, ':', ',', ';', '='));
  return labelOf(isMark(declaration[colon], ':') ? declaration[colon - 1] : items[at - 2]);
}

function search(given: readonly Item[], found: Found, outerLabel: string, isData: boolean): void {
  const items = plainItems(given);
  const rest: Item[] = [];

  function enter(group: Group, at: number): void {
    const key = labelAt(items, at) || outerLabel;
    const code = firstCode(group.items);
    if (code && group.text === '[' && hasFace(group.items)) {
      // Some of this list's cards are made when the program runs.
      closerOf(group);
      throw brokenAt(code);
    }
    if (code) {
      const condition = isGroup(items[at - 1], '(') ? labelOf(items[at - 1]) : '';
      search(group.items, found, condition, false);
      return;
    }
    // What stands in a card's place is kept however little it holds, and is shown as a fault.
    const isInPlace = isData
      ? group.text === '{' || cardNumberOf(key) !== undefined || items.length === 1
      : group.text === '[' && /^\D/.test(key) && cardNumberOf(key) !== undefined;
    const isKept = hasFace(group.items) || (isInPlace && /\d/.test(textsIn(group.items).join()));
    if (!isKept) rest.push(group);
    else {
      const line = isMark(items[at - 1], ':', '=') ? items[at - 1]?.line : undefined;
      found.literals.push({ ...parseLiteral(group), key, line: line ?? group.line });
    }
  }

  for (const [at, item] of items.entries()) {
    if (item.kind === 'group') enter(item, at);
    else if (!isMark(items[at + 1], ':', '=') && !isGroup(items[at + 1], '[')) rest.push(item);
  }

  // A card that has lost a bracket leaves its numbers lying about.
  const strays = rest.filter((item) => /\d/.test(textsIn([item]).join()));
  const [first] = strays;
  if (!first || !hasFace(strays)) return;
  if (isData) throw brokenAt(first);
  found.skipped.push({ line: first.line, text: shortened(textsIn(strays).join(', '), 60) });
}

/** The data in a program that could be cards, however deep in its functions and classes. */
export function findLiterals(items: readonly Item[]): Found {
  const found: Found = { literals: [], skipped: [] };
  search(items, found, '', firstCode(items) === undefined);
  return found;
}
