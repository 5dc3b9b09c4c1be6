import Papa from 'papaparse';
import { SIDE } from '../cards';
import { refusal } from '../refusals';
import type { Reading } from './draft';
import { DeckFileError } from './file-error';
import { MAX_ROWS } from './limits';
import { readJson } from './read-json';
import { readTable, type Row } from './read-table';
import { tidy } from './spelling';

/** The comma comes last, since it can also stand inside a cell. */
const DELIMITERS = ['\t', ';', '|', ','];

/** papaparse guesses from the first lines, where a title misleads it. */
function delimiterOf(text: string): string {
  const lines = text.split('\n', MAX_ROWS);
  const splitsALine = (delimiter: string): boolean =>
    lines.some((line) => line.split(delimiter, SIDE + 1).filter(Boolean).length > SIDE);
  return DELIMITERS.find(splitsALine) ?? ',';
}

function rowsOf(text: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter: delimiterOf(text),
    newline: '\n',
    step({ data, errors }) {
      // A stray quote would swallow the cards below it.
      if (errors.length > 0) throw new DeckFileError(refusal('strayQuote', line));
      const cells = data.map((cell) => cell && tidy(cell));
      if (cells.some(Boolean)) rows.push({ source: { line }, cells });
      if (rows.length > MAX_ROWS) throw new DeckFileError(refusal('tooManyRows', MAX_ROWS));
      line += data.join('').split('\n').length;
    },
  });
  return rows;
}

/** JSON, CSV, tab-separated text or typed lines. */
export function readText(given: string): Reading {
  const text = given.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  return /^\s*([[{]|\/[/*])/.test(text) ? readJson(text) : readTable(rowsOf(text));
}
