import { refusal } from '../refusals';
import { shortened } from './draft';
import { DeckFileError } from './file-error';
import { MAX_CODE_DEPTH, MAX_JSON_DEPTH, MAX_TOKENS } from './limits';

/** A piece of a program or of SQL. A string's text is what it holds, without its quotes. */
export interface Token {
  readonly kind: 'word' | 'number' | 'string' | 'mark';
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

/** What a pair of brackets holds. Its text is the opening bracket. */
export interface Group extends Omit<Token, 'kind'> {
  readonly kind: 'group';
  readonly items: Item[];
  /** Of another kind, or missing, where the text is broken. */
  closer?: Token;
}

export type Item = Token | Group;

export const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '{': '}', '(': ')' };

export const isMark = (item: Item | undefined, ...texts: string[]): boolean =>
  item?.kind === 'mark' && texts.includes(item.text);

export const isWord = (item: Item | undefined, ...texts: string[]): boolean =>
  item?.kind === 'word' && texts.includes(item.text.toLowerCase());

export const isGroup = (item: Item | undefined, opener: string): item is Group =>
  item?.kind === 'group' && item.text === opener;

export function brokenAt({ line, column, text }: Item): DeckFileError {
  return new DeckFileError(refusal('brokenCode', line, column, shortened(text)));
}

export function closerOf({ closer, text, line }: Group): Token {
  if (!closer) throw new DeckFileError(refusal('neverClosed', text, line));
  return closer;
}

/** The text of the numbers and strings among some items, at any depth. */
export function textsIn(items: readonly Item[]): string[] {
  return items.flatMap((item) => {
    if (item.kind === 'group') return textsIn(item.items);
    return item.kind === 'number' || item.kind === 'string' ? item.text : [];
  });
}

export function splitAtCommas(items: readonly Item[]): Item[][] {
  const parts: Item[][] = [[]];
  for (const item of items) {
    if (isMark(item, ',')) parts.push([]);
    else parts.at(-1)?.push(item);
  }
  return parts;
}

function checkDepth(open: readonly Group[], line: number): void {
  const lists = open.filter(({ text }) => text === '[').length;
  const passed =
    (lists > MAX_JSON_DEPTH && MAX_JSON_DEPTH) || (open.length > MAX_CODE_DEPTH && MAX_CODE_DEPTH);
  if (passed) throw new DeckFileError(refusal('nestedTooDeep', passed, line));
}

/** Pairs the brackets. One with no partner is no error yet, since it may be far from any card. */
export function grouped(tokens: Iterable<Token>): Item[] {
  const top: Item[] = [];
  const open: Group[] = [];
  let count = 0;
  for (const token of tokens) {
    if (++count > MAX_TOKENS) throw new DeckFileError(refusal('tooMuchCode', MAX_TOKENS));
    const items = open.at(-1)?.items ?? top;
    const partner = isMark(token, ']', '}', ')')
      ? open.findLastIndex(({ text }) => CLOSERS[text] === token.text)
      : -1;
    if (partner >= 0) {
      for (const group of open.splice(partner)) group.closer = token;
    } else if (isMark(token, '[', '{', '(')) {
      const group: Group = { ...token, kind: 'group', items: [] };
      items.push(group);
      open.push(group);
      checkDepth(open, token.line);
    } else {
      items.push(token);
    }
  }
  return top;
}
