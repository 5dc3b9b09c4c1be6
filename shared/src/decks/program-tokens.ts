import jsTokens, { type Token as JsToken } from 'js-tokens';
import type { Token } from './tokens';

/** The start of an object or of a grid that is kept as text, as a database keeps one. */
const DATA_IN_STRING = /^\s*(\{\s*(["'{]|\d+\s*,|\w+\s*:)|\[\s*[[{])/;

/** A string in a string in a string is only text. */
const MAX_STRING_DEPTH = 2;

export function unescaped(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{4}|[^])/g, (_, escape: string) => {
    if (escape.length > 1) return String.fromCharCode(parseInt(escape.slice(1), 16));
    return 'nrt'.includes(escape) ? ' ' : escape;
  });
}

export const holdsData = (text: string): boolean => DATA_IN_STRING.test(text) && /\d/.test(text);

function kindOf(token: JsToken): Token['kind'] | 'comment' | undefined {
  switch (token.type) {
    case 'WhiteSpace':
    case 'LineTerminatorSequence':
      return undefined;
    case 'SingleLineComment':
    case 'HashbangComment':
      return 'comment';
    case 'MultiLineComment':
      return token.closed ? 'comment' : 'mark';
    case 'StringLiteral':
    case 'NoSubstitutionTemplate':
      return token.closed ? 'string' : 'mark';
    case 'IdentifierName':
      return 'word';
    case 'NumericLiteral':
      return 'number';
    default:
      return 'mark';
  }
}

interface Options {
  readonly firstLine?: number;
  readonly onComment?: (text: string, line: number) => void;
  readonly stringDepth?: number;
}

/** JSON, TypeScript and Dart write their data with the tokens of JavaScript. */
export function* programTokens(text: string, options: Options = {}): Generator<Token> {
  const { firstLine = 1, onComment, stringDepth = 0 } = options;
  let line = firstLine;
  let column = 1;
  for (const token of jsTokens(text)) {
    const { value } = token;
    const kind = kindOf(token);
    if (kind === 'comment') {
      onComment?.(value, line);
    } else if (kind) {
      const held = kind === 'string' ? unescaped(value.slice(1, -1)) : value;
      if (kind === 'string' && stringDepth < MAX_STRING_DEPTH && holdsData(held)) {
        yield* programTokens(held, { firstLine: line, stringDepth: stringDepth + 1 });
      } else {
        yield { kind, text: held, line, column };
      }
    }
    const lastBreak = value.lastIndexOf('\n');
    if (lastBreak >= 0) line += value.split('\n').length - 1;
    column = lastBreak < 0 ? column + value.length : value.length - lastBreak;
  }
}
