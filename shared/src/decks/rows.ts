import { refusal } from '../refusals';
import { shortened, type SkippedText, type Source } from './draft';
import { DeckFileError } from './file-error';
import { MAX_LINE_LENGTH } from './limits';
import { nameOf, tidy } from './spelling';

/** A line of text or a row of a sheet that is not empty. Its cells are tidy. */
export interface Row {
  readonly source: Source;
  readonly cells: readonly string[];
}

const TOTAL = /^((grand|sub)?totals?|sums?|count|average|ድምር|ጠቅላላ(ድምር)?|አጠቃላይ(ድምር)?)(cards?)?$/;

/** Undefined for an empty line. */
export function rowOf(given: readonly string[], source: Source): Row | undefined {
  const used = given.slice(0, given.findLastIndex(Boolean) + 1);
  if (used.join().length > MAX_LINE_LENGTH) {
    throw new DeckFileError(refusal('lineTooLong', source.line, MAX_LINE_LENGTH));
  }
  const cells = used.map((cell) => cell && tidy(cell));
  return cells.some(Boolean) ? { source, cells } : undefined;
}

export function skippedRow({ source, cells }: Row): SkippedText {
  return { ...source, text: shortened(cells.filter(Boolean).join(' '), 60) };
}

/** Whether a row's first word says that it adds up the others. */
export function isNamedTotal({ cells }: Row): boolean {
  const word = cells.find((cell) => /\p{L}/u.test(cell)) ?? '';
  return TOTAL.test(nameOf(word.replace(/\d.*/, '')));
}
