import { CELL_COUNT, LETTERS, MAX_CARD_NUMBER, SIDE } from '../cards';

/** Names of the card's number, best first: where a file has both, `id` only counts its rows. */
const NUMBER_NAMES = [
  /^(bingo|የ)?(card|[ck]artel+a|board|palette|ticket|ካርቴላ|ካርተላ|ካርድ|ቦርድ|ትኬት)[sው]?(id|no|num|number|code|ቁጥር|ቁ|መለያ|ኮድ)?$/,
  /^(id|no|num|number|ቁጥር|ቁ|ተቁ|ተራቁጥር|መለያ)$/,
];

/** A column, and a row unless it is the whole column. */
interface Place {
  readonly column: number;
  readonly row?: number;
}

const AMHARIC_LETTERS = ['ቢ', 'አይ', 'ኤን', 'ጂ', 'ኦ'];

const PLACES = new Map<string, Place>(
  [LETTERS.map((letter) => letter.toLowerCase()), AMHARIC_LETTERS].flatMap((letters) =>
    letters.flatMap((letter, column): [string, Place][] => [
      [letter, { column }],
      ...LETTERS.map((_, row): [string, Place] => [`${letter}${row + 1}`, { column, row }]),
    ]),
  ),
);

const FREE_MARK = /^(free([ _]?(space|cell))?|f|x|0+([.,]0+)?|-1|[*★☆⭐\p{Pd}]|ነፃ|ነጻ|)$/iu;

const LABEL = /^[\p{L}#][\p{L}#_. -]*\d*$/u;

/** Plain words and numbers, as nearly every cell is. */
const IS_TIDY = /^\w*$/;

/** Normalises characters that look alike: wide digits, invisible marks and kinds of space. */
export function tidy(text: string): string {
  if (IS_TIDY.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** `12`, `012`, `12.0` and a spreadsheet's `'12`; not `1.000`, which may be a thousand. */
export function wholeNumberOf(text: string): number | undefined {
  if (/^\d\d?$/.test(text)) return Number(text);
  const digits = /^(?:'|=")?(\d{1,9})(?:[.,]00?)?"?$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function countNumbers(texts: readonly string[]): number {
  return texts.filter((text) => wholeNumberOf(text) !== undefined).length;
}

/** Five balls above 25, however they are written: more than a title, a date or a heading has. */
export function mentionsBalls(text: string): boolean {
  const isHigh = (digits: string): boolean => /^(2[6-9]|[3-6]\d|7[0-5])$/.test(digits);
  return (text.match(/\d+/g)?.filter(isHigh).length ?? 0) >= SIDE;
}

/** Whether these texts hold enough balls for a card that lacks a line, and perhaps for many cards. */
export function couldBeFace(texts: readonly string[], limit?: 'only one'): boolean {
  const text = texts.join();
  const count = text.match(/\d+/g)?.length ?? 0;
  // A row of a database also has dates, and cell names such as `b1`.
  const isTooMany = limit !== undefined && count > 3 * CELL_COUNT;
  return count >= CELL_COUNT - SIDE - 1 && !isTooMany && mentionsBalls(text);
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

/** `7`, `007`, `#7`, `Card 7` or `card-7`. */
export function cardNumberOf(text: string): number | undefined {
  const [, word = '', digits = text] = /^([\p{L}#][\p{L}#_.: -]*)(\d+)$/u.exec(text) ?? [];
  const name = nameOf(word);
  const number = name === '' || numberRankOf(name) !== undefined ? wholeNumberOf(digits) : 0;
  return number && number <= MAX_CARD_NUMBER ? number : undefined;
}

/** What a name such as `b` or `n4` stands for. */
export function placeOf(name: string): Place | undefined {
  return PLACES.get(name);
}

/** The cells in a tidy text that may hold several, such as `14, 30, 34` or `14 30 34`. */
export function splitCells(text: string): string[] {
  if (wholeNumberOf(text) !== undefined || isFreeMark(text) || LABEL.test(text)) return [text];
  return tidy(text.replace(/[[\]{}()]|"?\b[BINGO]"?:|"/gi, ' '))
    .replace(/ ?[.,;|፣፤።]$/, '')
    .split(/ ?[,;|፣፤] ?| \/ | /);
}
