import { visit } from 'jsonc-parser';
import { refusal } from '../refusals';
import { DeckFileError } from './file-error';
import { MAX_JSON_DEPTH } from './limits';
import { plainItems } from './plain-items';
import { isFreeMark, tidy } from './spelling';
import { brokenAt, closerOf, CLOSERS, isMark, isWord, type Group, type Item } from './tokens';

/** Data as a file writes it. Unlike an object, a map keeps its order and a key given twice. */
export interface Literal {
  readonly kind: 'list' | 'map' | 'plain';
  /** What it is filed under in a map, and otherwise empty. */
  readonly key: string;
  readonly line: number;
  /** Of a plain value. It is tidy. */
  readonly text: string;
  readonly items: readonly Literal[];
}

/** A piece of JSON, and the item of the file that it stands for. */
type Piece = readonly [json: string, item: Item];

/** It stops the parser, so that the first trouble in the file is the one that is named. */
const NOT_JSON = '?';

export function plainLiteral(text: string, line: number): Literal {
  return { kind: 'plain', key: '', line, text: tidy(text), items: [] };
}

function jsonOf(item: Item): string {
  if (isMark(item, ',', ':')) return item.text;
  // Any other mark is code.
  if (item.kind === 'mark' && !isFreeMark(item.text)) return NOT_JSON;
  return JSON.stringify(isWord(item, 'null', 'undefined', 'none') ? '' : item.text);
}

/** Whatever its brackets, a group with keys is an object, and one without is a list. */
function addPieces(item: Item, pieces: Piece[]): void {
  if (item.kind !== 'group') {
    pieces.push([jsonOf(item), item]);
    return;
  }
  const items = plainItems(item.items);
  const values = items.filter((each) => !isMark(each, ','));
  const isMap = item.text !== '[' && (isMark(items[1], ':') || items.length === 0);
  const isOnlyWrapping = item.text === '(' && values.length === 1;
  if (!isOnlyWrapping) pieces.push([isMap ? '{' : '[', item]);
  for (const each of isOnlyWrapping ? values : items) addPieces(each, pieces);
  const closer = closerOf(item);
  if (closer.text !== CLOSERS[item.text]) pieces.push([NOT_JSON, closer]);
  if (!isOnlyWrapping) pieces.push([isMap ? '}' : ']', closer]);
}

/** Spells a group as JSON and parses that, so nothing in it is ever run. */
export function parseLiteral(group: Group): Literal {
  const pieces: Piece[] = [];
  addPieces(group, pieces);
  // With a piece to a line, the parser's line tells which item it has reached.
  const itemAt = (jsonLine: number): Item => pieces[jsonLine]?.[1] ?? group;

  const top: Literal[] = [];
  const open = [top];
  let entry: Pick<Literal, 'key' | 'line'> | undefined;
  function add(literal: Literal): void {
    open.at(-1)?.push({ ...literal, ...entry });
    entry = undefined;
  }
  const enter = (kind: Literal['kind']) => (_at: number, _length: number, jsonLine: number) => {
    const { line } = itemAt(jsonLine);
    if (open.length > MAX_JSON_DEPTH) {
      throw new DeckFileError(refusal('nestedTooDeep', MAX_JSON_DEPTH, line));
    }
    const items: Literal[] = [];
    add({ kind, key: '', line, text: '', items });
    open.push(items);
  };
  visit(
    pieces.map(([json]) => json).join('\n'),
    {
      onObjectBegin: enter('map'),
      onArrayBegin: enter('list'),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty(key, _at, _length, jsonLine) {
        entry = { key: tidy(key), line: itemAt(jsonLine).line };
      },
      onLiteralValue: (text: string, _at, _length, jsonLine) =>
        add(plainLiteral(text, itemAt(jsonLine).line)),
      onError(_code, _at, _length, jsonLine) {
        throw brokenAt(itemAt(jsonLine));
      },
    },
    { allowTrailingComma: true },
  );
  return top[0] ?? plainLiteral('', group.line);
}
