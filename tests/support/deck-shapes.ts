import type { Card } from '@bingo-hall/shared/cards';
import fc from 'fast-check';
import writeExcelFile from 'write-excel-file/universal';

/** A card as it is written: its number, and its cells row by row. The free one is empty. */
export interface Written {
  readonly number: string;
  readonly cells: readonly string[];
}

export function written({ number, face }: Card): Written {
  return { number: String(number), cells: face.map((ball) => (ball ? String(ball) : '')) };
}

/** All that two programmers might write differently. */
export const styles = fc.record({
  name: fc.stringMatching(/^[a-zA-Z_][a-zA-Z_]{0,8}$/).map((word) => `${word}Set`),
  numberKey: fc.constantFrom('id', 'cardId', 'card_no', 'Board', 'cartelaNumber', 'serial'),
  faceKey: fc.constantFrom('numbers', 'grid', 'values', 'layout'),
  free: fc.constantFrom('0', 'null', '"FREE"', '"*"', '"ነፃ"', '""'),
  quote: fc.constantFrom('"', "'"),
  isByColumn: fc.boolean(),
  lastComma: fc.constantFrom('', ','),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  /** Taken in turn between the pieces of a program. */
  gaps: fc.array(
    fc.constantFrom('', ' ', '\n', '\n\t\t', ' // it’s [7, 22] {\n', ' /* "]" = 40; */ ', '\n\n'),
    { minLength: 1, maxLength: 9 },
  ),
});
export type Style = typeof styles extends fc.Arbitrary<infer Value> ? Value : never;

const FIVE = [0, 1, 2, 3, 4];
const LETTERS = [...'BINGO'];

const rowsOf = ({ cells }: Written): string[][] =>
  FIVE.map((at) => cells.slice(at * 5, at * 5 + 5));
const columnsOf = (card: Written): string[][] =>
  FIVE.map((at) => rowsOf(card).map((row) => row[at] ?? ''));

function writerOf(style: Style, isJson = false) {
  let turn = 0;
  const gap = (): string => (isJson ? ' ' : (style.gaps[turn++ % style.gaps.length] ?? ''));
  const quoted = (text: string): string => (isJson ? text : text.replaceAll('"', style.quote));
  const join = (items: readonly string[]): string =>
    items.map((item) => gap() + item).join(',') + (isJson ? '' : style.lastComma) + gap();
  const list = (items: readonly string[]): string =>
    `[${join(items.map((item) => item || quoted(style.free)))}]`;
  const entry = (key: string, value: string): string =>
    `${isJson || turn % 2 ? quoted(`"${key}"`) : key}:${gap()}${value || quoted(style.free)}`;
  const map = (entries: readonly string[]): string => `{${join(entries)}}`;
  const lines = style.isByColumn ? columnsOf : rowsOf;
  const letters = (card: Written): string[] =>
    columnsOf(card).map((column, at) => entry(LETTERS[at] ?? '', list(column)));
  const cellKeys = (card: Written): string[] =>
    columnsOf(card).flatMap((column, at) =>
      column.map((cell, row) => entry(`${'bingo'[at]}${row + 1}`, cell)),
    );
  const grid = (card: Written): string => list(lines(card).map(list));
  const flat = (card: Written): string => list(lines(card).flat());
  const numbered = (card: Written, entries: string[]): string =>
    map([entry(style.numberKey, card.number), ...entries]);
  return { join, list, entry, map, letters, cellKeys, grid, flat, numbered };
}

function inPairs(cards: readonly Written[]): Written[][] {
  return cards.flatMap((_, at) => (at % 2 ? [] : [cards.slice(at, at + 2)]));
}

function sideBySide(cards: readonly Written[], isNumbered: boolean): string[][] {
  return inPairs(cards).flatMap((pair) => [
    ...(isNumbered ? [pair.flatMap(({ number }) => [`Card ${number}`, '', '', '', '', ''])] : []),
    pair.flatMap(() => [...LETTERS, '']),
    ...FIVE.map((row) => pair.flatMap((card) => [...(rowsOf(card)[row] ?? []), ''])),
    [],
  ]);
}

type Shape = (
  cards: readonly Written[],
  style: Style,
  write: ReturnType<typeof writerOf>,
) => string | string[][];

const NUMBERED: Record<string, Shape> = {
  'JavaScript with a key to a cell': (cards, { name }, w) =>
    `export const ${name} = ${w.list(cards.map((card) => w.numbered(card, w.cellKeys(card))))};`,
  'JavaScript keyed by number': (cards, _, w) =>
    `module.exports = ${w.map(cards.map((card) => w.entry(card.number, w.grid(card))))}`,
  'TypeScript inside a component': (cards, { name, faceKey }, w) => `
    import { useState } from 'react';
    type Slip = { id: number; values: number[] };
    const LINES = [[0, 1, 2, 3, 4], [5, 6, 7, 8, 9], [10, 11, 12, 13, 14], [15, 16, 17, 18, 19]];
    export default function Hall() {
      const ${name}: ReadonlyArray<Slip> = Object.freeze(${w.list(
        cards.map((card) => w.numbered(card, [w.entry(faceKey, w.flat(card))])),
      )} as const);
      return <p title={\`\${${name}.length}\`.replace(/["[]/g, '')}>Don't wait :)</p>;
    }`,
  'a constant to a card': (cards, _, w) =>
    cards.map((card) => `const card${card.number}: number[][] = ${w.grid(card)}`).join('\n'),
  'Dart maps': (cards, { name }, w) =>
    `const List<Map<String, dynamic>> ${name} = <Map<String, dynamic>>${w.list(
      cards.map((card) => `<String, dynamic>${w.numbered(card, w.letters(card))}`),
    )};`,
  'Dart constructors': (cards, { name, numberKey, faceKey }, w) =>
    `class Deck {\n static final ${name} = ${w.list(
      cards.map(
        (card) =>
          `const BingoCard(${w.join([`${numberKey}: ${card.number}`, `${faceKey}: ${w.grid(card)}`])})`,
      ),
    )};\n}`,
  'objects with no brackets around them': (cards, _, w) =>
    w.join(cards.map((card) => w.numbered(card, w.letters(card)))),
  'a key with no braces around it': (cards, { name, faceKey }, w) =>
    `"${name}": ${w.list(cards.map((card) => w.numbered(card, [w.entry(faceKey, w.grid(card))])))}`,
  'a Markdown fence': (cards, _, w) =>
    `Here are Almaz's cards:\n\`\`\`js\n${w.list(
      cards.map((card) => w.numbered(card, w.letters(card))),
    )}\n\`\`\`\nEnjoy [and good luck]!`,
  'a MySQL dump': (cards, style) => {
    const { map, letters } = writerOf(style, true);
    const rows = cards.map(
      (card) =>
        `(${card.number},'${map(letters(card)).replaceAll('"', '\\"')}','2026-01-02 10:11')`,
    );
    return `-- Almaz's dump\n/*!40101 SET NAMES utf8 */;
      CREATE TABLE \`${style.name}\` (\`${style.numberKey}\` int(11), \`face\` json, \`made\` date, PRIMARY KEY (\`id\`));
      INSERT INTO \`users\` VALUES (1,'O''Neil; (x');
      INSERT INTO \`${style.name}\` VALUES ${rows.join(',\n')};`;
  },
  'a PostgreSQL dump': (cards, style) =>
    `COPY public.${style.name} (${style.numberKey}, ${style.faceKey}) FROM stdin;\n${cards
      .map((card) => `${card.number}\t${writerOf(style, true).grid(card)}\n`)
      .join('')}\\.\n`,
  'numbered grids side by side in a sheet': (cards) => sideBySide(cards, true),
  'numbered grids in text': (cards) =>
    cards
      .flatMap((card) => [
        `ካርቴላ ${card.number}`,
        ...rowsOf(card).map((row) => row.map((cell) => cell.padStart(3)).join(' ')),
      ])
      .join('\n'),
  'typed lines': (cards, { isByColumn, free, lastComma, quote }) =>
    cards
      .map((card) => {
        const cells = (isByColumn ? columnsOf : rowsOf)(card).flat();
        const typed = cells.map((cell) => cell || free.replace(/"|null/g, ''));
        return `${card.number}${quote === '"' ? ':' : '. '}${typed.join()}${lastComma}`;
      })
      .join('\n'),
  'a table over a row of totals': (cards) =>
    [
      ['card', ...LETTERS.flatMap((letter) => FIVE.map((row) => letter + (row + 1)))],
      ...cards.map((card) => [card.number, ...columnsOf(card).flat()]),
      ['Total', ...Array<string>(25).fill('61')],
    ].join('\n'),
};

const UNNUMBERED: Record<string, Shape> = {
  'a list of grids': (cards, { name }, w) => w.map([w.entry(name, w.list(cards.map(w.grid)))]),
  'a grid to a line': (cards, style) => cards.map(writerOf(style, true).grid).join('\n'),
  'grids side by side in a sheet': (cards) => sideBySide(cards, false),
  'grids side by side in CSV': (cards) => sideBySide(cards, false).join('\n'),
};

function fileWriter(shape: Shape) {
  return async (cards: readonly Written[], style: Style): Promise<Uint8Array> => {
    const content = shape(cards, style, writerOf(style));
    if (typeof content === 'string') return Buffer.from(content.replaceAll('\n', style.lineEnd));
    const cells = content.map((row) => row.map((cell) => Number(cell) || cell || null));
    return new Uint8Array(await (await writeExcelFile(cells).toBlob()).arrayBuffer());
  };
}

export const DECK_SHAPES = Object.entries({ ...NUMBERED, ...UNNUMBERED }).map(([name, shape]) => ({
  name,
  isNumbered: name in NUMBERED,
  write: fileWriter(shape),
}));
