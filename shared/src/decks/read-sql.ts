import { SIDE } from '../cards';
import { refusal } from '../refusals';
import { isCardLike, shortened, type FileContents } from './draft';
import { DeckFileError } from './file-error';
import { parseLiteral, plainLiteral, type Literal } from './literal';
import { holdsData, programTokens } from './program-tokens';
import { readLiteral } from './read-literal';
import { couldBeFace } from './spelling';
import { sqlTokens } from './sql-tokens';
import {
  brokenAt,
  closerOf,
  grouped,
  isGroup,
  isMark,
  isWord,
  splitAtCommas,
  textsIn,
} from './tokens';
import type { Group, Item } from './tokens';

/** These begin the entries of a `CREATE TABLE` that are not columns. */
const CONSTRAINTS = ['primary', 'key', 'unique', 'constraint', 'foreign', 'index', 'check'];

/** More pieces than `IF NOT EXISTS hall.public.cards (…) OVERRIDING SYSTEM VALUE` has. */
const LONGEST_TARGET = 16;

interface Row {
  readonly values: Group;
  readonly columns?: readonly string[];
}

interface Table {
  readonly name: string;
  readonly rows: Row[];
  columns?: readonly string[];
}

/** SQL Server puts a name in square brackets. */
const nameIn = (item?: Item): string => (isGroup(item, '[') ? item.items[0] : item)?.text ?? '';

function columnsIn({ items }: Group): string[] {
  return splitAtCommas(items).flatMap(([name]) =>
    isWord(name, ...CONSTRAINTS) ? [] : nameIn(name),
  );
}

/** The rows of a `VALUES`, and whatever ends them. */
function rowsFrom(items: readonly Item[], start: number): { rows: Group[]; end?: Item } {
  const rows: Group[] = [];
  for (let at = start; ; at++) {
    const item = items[at];
    if (isGroup(item, '(')) rows.push(item);
    else if (!isMark(item, ',')) return { rows, end: item };
  }
}

/** MySQL also takes `VALUE`, which in PostgreSQL is the end of `OVERRIDING SYSTEM VALUE`. */
function endsTarget(item: Item, at: number, target: readonly Item[]): boolean {
  const isValue = isWord(item, 'value') && isGroup(target[at + 1], '(');
  return isValue || isWord(item, 'values') || isMark(item, ';');
}

function tablesIn(items: readonly Item[]): Table[] {
  const tables = new Map<string, Table>();
  for (const [at, item] of items.entries()) {
    // SQL Server leaves out the `INTO`.
    const isBareInsert = isWord(item, 'insert') && isGroup(items[at + 1], '[');
    if (!isBareInsert && !isWord(item, 'table', 'into', 'copy')) continue;
    const target = items.slice(at + 1, at + LONGEST_TARGET);
    const afterName = target.findIndex(
      (each, place) =>
        isGroup(each, '(') || isWord(each, 'overriding') || endsTarget(each, place, target),
    );
    const name = nameIn(target[afterName - 1]);
    const table = tables.get(name.toLowerCase()) ?? { name, rows: [] };
    tables.set(name.toLowerCase(), table);
    const list = target[afterName];
    const columns = isGroup(list, '(') ? columnsIn(list) : table.columns;
    if (isWord(item, 'table')) {
      table.columns ??= columns;
      continue;
    }
    const keyword = target.findIndex(endsTarget);
    if (target[keyword]?.kind !== 'word') continue;
    const { rows, end } = rowsFrom(items, at + keyword + 2);
    // A row that has lost its first bracket would hide the rows below it.
    const isClause = end?.kind === 'word' && rows.length > 0;
    if (end && !isClause && !isMark(end, ';')) throw brokenAt(end);
    for (const values of rows) table.rows.push({ values, columns });
  }
  return [...tables.values()];
}

const holdsFace = (item: Item): boolean => couldBeFace(textsIn([item]), 'only one');

/** A face in an `UPDATE`, or after a stray semicolon, would otherwise be lost without a word. */
function checkNoneOutside(tables: readonly Table[], items: readonly Item[]): void {
  const inRows = new Set<Item>(tables.flatMap(({ rows }) => rows.map(({ values }) => values)));
  // The columns of a table may have as many lengths and limits as a card has numbers.
  const hasWords = (item: Item): boolean =>
    isGroup(item, '(') && item.items.filter(({ kind }) => kind === 'word').length > SIDE;
  const stray = items.find((item) => !inRows.has(item) && !hasWords(item) && holdsFace(item));
  if (stray) throw brokenAt(stray);
}

/** One value of a row, without its cast: text, JSON in text, `ARRAY[…]` or a number. */
function literalOf(value: readonly Item[], line: number): Literal {
  const cast = value.findIndex((item) => isMark(item, '::'));
  const items = (cast < 0 ? value : value.slice(0, cast)).filter(({ kind }) => kind !== 'word');
  const [first, second] = items;
  if (second && !isMark(first, '-')) throw brokenAt(second);
  if (first?.kind === 'group') return parseLiteral(first);
  const text = items.map((item) => item.text).join('');
  if (!holdsData(text)) return plainLiteral(text, line);
  const [data, surplus] = grouped(programTokens(text, { firstLine: first?.line }));
  if (surplus) throw brokenAt(surplus);
  return data?.kind === 'group' ? parseLiteral(data) : plainLiteral(text, line);
}

function literalOfRow({ values, columns }: Row): Literal {
  const { line } = values;
  closerOf(values);
  const items = splitAtCommas(values.items).map((value, at) => ({
    ...literalOf(value, line),
    key: columns?.[at] ?? '',
  }));
  if (columns && columns.length !== items.length) {
    throw new DeckFileError(refusal('rowLength', line, items.length, columns.length));
  }
  return { kind: columns ? 'map' : 'list', key: '', line, text: '', items };
}

/** Each table of a dump whose rows are cards is a part. */
export function readSql(sql: string): FileContents {
  const { parts, skipped }: FileContents = { parts: [], skipped: [] };
  const statements = grouped(sqlTokens(sql));
  const tables = tablesIn(statements);
  for (const { name, rows } of tables) {
    const line = rows[0]?.values.line;
    if (line === undefined) continue;
    const faces = rows.filter(({ values }) => holdsFace(values));
    const items = faces.length * 2 >= rows.length ? rows.map(literalOfRow) : [];
    const read = readLiteral({ kind: 'list', key: name, line, text: '', items }).parts;
    if (read.some(({ cards }) => cards.some(isCardLike))) {
      parts.push(...read.map((part) => ({ ...part, isApart: true })));
    } else {
      skipped.push({ line, text: shortened(name) });
    }
  }
  if (parts.length === 0) throw new DeckFileError(refusal('noCardsInDump'));
  checkNoneOutside(tables, statements);
  return { parts, skipped };
}
