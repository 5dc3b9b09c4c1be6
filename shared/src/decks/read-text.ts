import Papa from 'papaparse';
import { SIDE } from '../cards';
import { refusal } from '../refusals';
import type { FileContents } from './draft';
import { unfenced } from './fences';
import { DeckFileError } from './file-error';
import { MAX_LINES } from './limits';
import { readProgram } from './read-program';
import { readSql } from './read-sql';
import { readTable } from './read-table';
import { rowOf, type Row } from './rows';

/** The comma comes last, since it can also stand inside a cell. */
const DELIMITERS = ['\t', ';', '|', ','];

const SQL =
  /(^|;)[ \t]{0,80}((insert|replace)\s[a-z\s]{0,20}into\s|insert \[|create table\s|copy .{0,999} from stdin)/im;

const DECLARATION = /^[ \t]*(import|export|const|let|var|final|function|class) .{0,200}[=;({]/m;
const COMMENT = /\/\/.*|\/\*[^]*?(\*\/|$)/g;

/** What a program has and a table has not. */
const PROGRAM_SIGNS = [
  // It starts as JSON does. `[Our cards]` is a title.
  /^\s*(\{|\[(?!\p{L}))/u,
  // A line starts with an object or a grid, or ends by opening one.
  /^[ \t]*(\{|\[[ \t]*[[{])|[[{][ \t]*$/m,
  // A line starts with a key and its data.
  /^[ \t]*("\w+"[ \t]*:[ \t]*\[|["']?\w+["']?[ \t]*:[ \t]*\{)/m,
  // Data is assigned, returned or passed on.
  /(=|\breturn|\bdefault|\w\((\w{1,20}[,:])?)\s{0,20}(const )?(<.{1,80}>)?['"`]?[[{]/,
  DECLARATION,
];

/** papaparse guesses from the first lines, where a title misleads it. */
function delimiterOf(lines: readonly string[]): string {
  const splitsInto = (least: number) => (delimiter: string) =>
    lines.some((line) => line.split(delimiter, 2 * SIDE).filter(Boolean).length >= least);
  // The lines of a grid have only five cells.
  return DELIMITERS.find(splitsInto(SIDE + 1)) ?? DELIMITERS.find(splitsInto(SIDE)) ?? ',';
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

function contentsOf(text: string): FileContents {
  // A program may have SQL in its strings.
  if (SQL.test(text) && !DECLARATION.test(text)) return readSql(text);
  const code = text.replace(COMMENT, '');
  if (PROGRAM_SIGNS.some((sign) => sign.test(code))) return readProgram(text);
  const { cards, skipped } = readTable(rowsOf(text));
  return { parts: [{ name: '', cards }], skipped };
}

/** A program, JSON, SQL, CSV, tab-separated text or typed lines, with or without Markdown around it. */
export function readText(given: string): FileContents {
  const { text, skipped } = unfenced(given.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
  const contents = contentsOf(text);
  return {
    ...contents,
    skipped: [...skipped, ...contents.skipped].sort((a, b) => a.line - b.line),
  };
}
