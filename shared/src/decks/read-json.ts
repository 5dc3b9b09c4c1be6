import { parseTree, visit, type Node } from 'jsonc-parser';
import { CELL_COUNT, MAX_DECK_SIZE, SIDE } from '../cards';
import { refusal } from '../refusals';
import { draftOf, shortened, type Doubt, type DraftCard, type Reading, type Source } from './draft';
import { draftFromFields, draftFromLines, type Field } from './fields';
import { DeckFileError } from './file-error';
import { MAX_JSON_DEPTH, MAX_JSON_VALUES } from './limits';
import { cardNumberOf, countNumbers, nameOf, numberRankOf, placeOf } from './spelling';
import { splitCells, tidy } from './spelling';

const LENIENT = { allowTrailingComma: true };

/** Stops at the first trouble, before a tree is built. */
function checkSyntax(text: string): void {
  let depth = 0;
  let values = 0;
  function count(): void {
    if (++values > MAX_JSON_VALUES) throw new DeckFileError(refusal('tooManyCards', MAX_DECK_SIZE));
  }
  function enter(): void {
    count();
    if (++depth > MAX_JSON_DEPTH) throw new DeckFileError(refusal('jsonTooDeep', MAX_JSON_DEPTH));
  }
  function leave(): void {
    depth--;
  }
  const onError = (_code: unknown, _at: number, _length: number, line: number, column: number) => {
    throw new DeckFileError(refusal('brokenJson', line + 1, column + 1));
  };
  const nesting = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
  };
  visit(text, { ...nesting, onLiteralValue: count, onError }, LENIENT);
}

const itemsOf = (node: Node): Node[] => node.children ?? [];
const isNested = ({ type }: Node): boolean => type === 'array' || type === 'object';

/** Unlike `JSON.parse`, this keeps the file's order, and both values of a key given twice. */
function entriesOf(node: Node): [key: string, value: Node][] {
  return itemsOf(node).flatMap(({ children: [key, value] = [] }) =>
    key && value ? [[tidy(String(key.value)), value]] : [],
  );
}

/** The first key that this object, or one inside it, has twice. */
function repeatedKey(node: Node): string | undefined {
  const keys = new Set<string>();
  for (const [key, value] of node.type === 'object' ? entriesOf(node) : []) {
    const repeated = keys.has(key) ? key : repeatedKey(value);
    if (repeated !== undefined) return repeated;
    keys.add(key);
  }
  return undefined;
}

function valuesOf(node: Node): string[] {
  if (node.type === 'object') return entriesOf(node).flatMap(([, value]) => valuesOf(value));
  return node.type === 'array' ? itemsOf(node).flatMap(valuesOf) : [tidy(String(node.value ?? ''))];
}

function linesOf(node: Node): string[][] {
  const isGrid = node.type === 'array' && itemsOf(node).some(isNested);
  return isGrid ? itemsOf(node).map(valuesOf) : [valuesOf(node)];
}

function namesCells(node: Node): boolean {
  return node.type === 'object' && entriesOf(node).some(([key]) => placeOf(nameOf(key)));
}

function fieldsOf(node: Node): Field[] {
  return entriesOf(node).flatMap(([key, value]) => {
    // A database's own key is never taken for the card's number in place of `id`.
    if (key === '_id' && cardNumberOf(valuesOf(value).join()) === undefined) return [];
    return namesCells(value) ? fieldsOf(value) : { name: nameOf(key), lines: linesOf(value) };
  });
}

const countCells = (node: Node): number => countNumbers(valuesOf(node).flatMap(splitCells));

/** Whether this is a list or a map of cards, or wraps one. */
function holdsCards(node: Node): boolean {
  if (node.type === 'array') {
    return itemsOf(node).some((item) => item.type === 'object' || countCells(item) > 2 * SIDE);
  }
  if (namesCells(node)) return false;
  return entriesOf(node).some(
    ([key, value]) =>
      countCells(value) >= SIDE && (cardNumberOf(key) !== undefined || holdsCards(value)),
  );
}

function isCardObject(node: Node): boolean {
  return entriesOf(node).some(
    ([key, value]) => numberRankOf(nameOf(key)) !== undefined && !isNested(value),
  );
}

function draftFrom(node: Node, key: string, source: Source): DraftCard {
  if (node.type === 'object') {
    const name = repeatedKey(node);
    const doubt: Doubt | undefined = name
      ? { code: 'givenTwice', name: shortened(name) }
      : undefined;
    return draftFromFields(fieldsOf(node), source, key, doubt);
  }
  const [number = '', ...cells] = valuesOf(node);
  const isRow = key === '' && cells.length === CELL_COUNT && !itemsOf(node).some(isNested);
  return isRow ? draftOf(number, cells, source) : draftFromLines(key, linesOf(node), source);
}

export function readJson(text: string): Reading {
  checkSyntax(text);
  const reading: Reading = { cards: [], skipped: [] };

  // Nodes are met in the order of the file, so its lines are counted once.
  let line = 1;
  let counted = 0;
  function sourceOf({ offset }: Node): Source {
    for (; counted < offset; counted++) if (text[counted] === '\n') line++;
    return { line };
  }

  function readAll(list: Node): void {
    const isMap = list.type === 'object';
    const entries = isMap ? entriesOf(list) : itemsOf(list).map((item) => ['', item] as const);
    const names = new Set<string>();
    for (const [key, node] of entries) {
      const source = sourceOf(node.parent?.type === 'property' ? node.parent : node);
      // A card number given twice is a fault of both cards, which the preview can mend.
      const isNamed = isMap && cardNumberOf(key) === undefined;
      if (isNamed && names.has(key)) {
        throw new DeckFileError(refusal('keyTwice', shortened(key), source.line));
      }
      names.add(key);
      const isAside = isNamed && countCells(node) < SIDE;
      if (isAside) reading.skipped.push({ ...source, text: shortened(key) });
      else if (holdsCards(node)) readAll(node);
      else reading.cards.push(draftFrom(node, key, source));
      if (reading.cards.length > MAX_DECK_SIZE) return;
    }
  }

  const root = parseTree(text, [], LENIENT);
  if (!root) return reading;
  if (isCardObject(root) && !holdsCards(root))
    reading.cards.push(draftFrom(root, '', sourceOf(root)));
  else readAll(root);
  return reading;
}
