import Papa from 'papaparse';
import { SIDE } from '../cards';
import { refusal } from '../refusals';
import type { Reading } from './draft';
import { DeckFileError } from './file-error';
import { MAX_LINES } from './limits';
import { readJson } from './read-json';
import { readTable, rowOf, type Row } from './read-table';

/** The comma comes last, since it can also stand inside a cell. */
const DELIMITERS = ['\t', ';', '|', ','];

/** Not `[Our cards]`, which is a title. */
const JSON_START = /^\s*(\{|\[(?!\p{L})|\/[/*])/u;

/** papaparse guesses from the first lines, where a title misleads it. */
function delimiterOf(lines: readonly string[]): string {
  const splitsALine = (delimiter: string): boolean =>
    lines.some((line) => line.split(delimiter, SIDE + 1).filter(Boolean).length > SIDE);
  return DELIMITERS.find(splitsALine) ?? ',';
}

function rowsOf(text: string): Row[] {
  const lines = text.split('\n', MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw new DeckFileError(refusal('tooManyLines', MAX_LINES));
  const rows: Row[] = [];
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter: delimiterOf(lines),
    newline: '\n',
    step({ data, errors }) {
      // A stray quote would swallow the cards below it.
      if (errors.length > 0) throw new DeckFileError(refusal('strayQuote', line));
      const row = rowOf(data, { line });
      if (row) rows.push(row);
      line += data.join('').split('\n').length;
    },
  });
  return rows;
}

/** JSON, CSV, tab-separated text or typed lines. */
export function readText(given: string): Reading {
  const text = given.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  return JSON_START.test(text) ? readJson(text) : readTable(rowsOf(text));
}
