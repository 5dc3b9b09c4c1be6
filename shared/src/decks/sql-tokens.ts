import moo from 'moo';
import { refusal } from '../refusals';
import { DeckFileError } from './file-error';
import { unescaped } from './program-tokens';
import type { Token } from './tokens';

/** What MySQL, PostgreSQL and SQLite write in a dump. */
const RULES: moo.Rules = {
  space: { match: /\s+/, lineBreaks: true },
  comment: { match: /(?:--|#).*|\/\*[^]*?(?:\*\/|(?![^]))/, lineBreaks: true },
  copied: { match: /FROM stdin;[^]*?(?:\n\\\.|(?![^]))/, lineBreaks: true },
  string: { match: /'[^'\\]*(?:(?:\\[^]|'')[^'\\]*)*'/, lineBreaks: true },
  quoted: { match: /"[^"\\]*(?:(?:\\[^]|"")[^"\\]*)*"|`[^`]*`/, lineBreaks: true },
  number: /\d+(?:\.\d+)?/,
  word: /[A-Za-z_\u1200-\u137f][\w$\u1200-\u137f]*/,
  mark: /::|\S/,
};

/** The rows that follow PostgreSQL's `COPY … FROM stdin`, as the `VALUES` of an `INSERT`. */
function* copiedRows(block: string, firstLine: number): Generator<Token> {
  yield { kind: 'word', text: 'VALUES', line: firstLine, column: 1 };
  for (const [index, row] of block.split('\n').entries()) {
    if (index === 0 || row === '\\.' || row.trim() === '') continue;
    const place = { line: firstLine + index, column: 1 };
    for (const [at, value] of row.split('\t').entries()) {
      yield { kind: 'mark', text: at === 0 ? '(' : ',', ...place };
      yield { kind: 'string', text: value === '\\N' ? '' : unescaped(value), ...place };
    }
    yield { kind: 'mark', text: ')', ...place };
  }
}

export function* sqlTokens(sql: string): Generator<Token> {
  for (const { type, text, line, col: column } of moo.compile(RULES).reset(sql)) {
    const [quote = ''] = text;
    if (type === 'copied') {
      yield* copiedRows(text, line);
    } else if (type === 'string' || type === 'quoted') {
      const held = unescaped(text.slice(1, -1).replaceAll(quote + quote, quote));
      yield { kind: 'string', text: held, line, column };
    } else if (type === 'number' || type === 'word' || type === 'mark') {
      // A stray quote would swallow the cards below it.
      if (quote === "'") throw new DeckFileError(refusal('strayQuote', line));
      yield { kind: type, text, line, column };
    }
  }
}
