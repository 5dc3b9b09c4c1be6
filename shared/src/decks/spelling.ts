import { LETTERS, MAX_CARD_NUMBER, type Letter } from '../cards';

/** Names of the card's number, best first: where a file has both, `id` only counts its rows. */
const NUMBER_NAMES = [
  /^(bingo|የ)?(card|[ck]artel+a|board|palette|ticket|ካርቴላ|ካርተላ|ካርድ|ቦርድ|ትኬት)(id|no|num|number|ቁጥር|ቁ)?$/,
  /^(id|no|num|number|ቁጥር|ቁ|ተቁ|መለያ)$/,
];

const AMHARIC_LETTERS: Readonly<Record<string, Letter>> = {
  ቢ: 'B',
  አይ: 'I',
  ኤን: 'N',
  ጂ: 'G',
  ኦ: 'O',
};

const FREE_MARK = /^(free( ?space)?|f|x|0+([.,]0+)?|[*★☆⭐-]|ነፃ|ነጻ|)$/iu;

/** Evens out what the eye cannot tell apart: wide digits, invisible marks and kinds of space. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** `12`, `012`, `12.0` and a spreadsheet's `'12`; not `1.000`, which may be a thousand. */
export function wholeNumberOf(text: string): number | undefined {
  const digits = /^(?:'|=")?(\d{1,9})(?:[.,]00?)?"?$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function countNumbers(texts: readonly string[]): number {
  return texts.filter((text) => wholeNumberOf(text) !== undefined).length;
}

export function isFreeMark(text: string): boolean {
  return FREE_MARK.test(text);
}

/** A heading or a key, without its case, spaces and punctuation. */
export function nameOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** Lower is a surer name for the card's number; undefined is no such name. */
export function numberRankOf(name: string): number | undefined {
  const rank = NUMBER_NAMES.findIndex((names) => names.test(name));
  return rank < 0 ? undefined : rank;
}

/** `7`, `007`, `#7` or `Card 7`. */
export function cardNumberOf(text: string): number | undefined {
  const [, word = '', digits = text] = /^([\p{L}#][\p{L}#_. ]*)(\d+)$/u.exec(text) ?? [];
  const name = nameOf(word);
  const number = name === '' || numberRankOf(name) !== undefined ? wholeNumberOf(digits) : 0;
  return number && number <= MAX_CARD_NUMBER ? number : undefined;
}

/** What a name such as `b` or `n4` stands for: a column, and a row unless it is the whole column. */
export function placeOf(name: string): { column: number; row?: number } | undefined {
  const [, word = '', digit] = /^(\p{L}{1,2})([1-5])?$/u.exec(name) ?? [];
  const column = LETTERS.findIndex(
    (each) => each === (AMHARIC_LETTERS[word] ?? word.toUpperCase()),
  );
  return column < 0 ? undefined : { column, row: digit ? Number(digit) - 1 : undefined };
}

/** The cells in a tidy text that may hold several, such as `14, 30, 34` or `14 30 34`. */
export function splitCells(text: string): string[] {
  const isLabel = /^[\p{L}#][\p{L}#_. -]*\d*$/u.test(text);
  if (isLabel || wholeNumberOf(text) !== undefined || isFreeMark(text)) return [text];
  return text
    .replace(/^[[( ]+/, '')
    .replace(/ ?[\]),;|፣፤]$/, '')
    .split(/ ?[,;|፣፤] ?| /);
}
