import { isSameName } from '@bingo-hall/shared/names';
import {
  isPatternName,
  PATTERN_NAMES,
  patternNamed,
  type Board,
  type Pattern,
} from '@bingo-hall/shared/patterns';
import { refusal } from '@bingo-hall/shared/refusals';
import { compiledOnce } from '../../db/compiled';
import type { PatternRow } from '../../db/pattern-tables';
import type { Db } from '../../db/tables';
import { Refused } from '../../plumbing/http/refused';

const selectPatterns = compiledOnce((db, { hallId }: { hallId: string }) =>
  db
    .selectFrom('patterns')
    .selectAll()
    .where('hall_id', '=', hallId)
    .orderBy('created_at')
    .orderBy('id'),
);

export function patternRowsOf(db: Db, hallId: string): Promise<PatternRow[]> {
  return selectPatterns(db, { hallId });
}

export function patternOf({ name, boards, needed }: PatternRow): Pattern {
  return { name, boards: JSON.parse(boards) as Board[], needed };
}

/** The apps word the refusal for a cashier; the message lists the choices for a programmer. */
function unknownPattern(name: string, own: readonly Pattern[]): Refused {
  const known = [...PATTERN_NAMES, ...own.map((row) => row.name)].join(', ');
  const refused = new Refused(refusal('unknownPattern', name));
  refused.message = `winningPatterns: ${JSON.stringify(name)} is not one of ${known}`;
  return refused;
}

/** The definitions as they are now, which the game then keeps. */
export async function findPatterns(
  db: Db,
  hallId: string,
  names: readonly string[],
): Promise<Pattern[]> {
  const own = names.every(isPatternName) ? [] : await patternRowsOf(db, hallId);
  return patternsAmong(own.map(patternOf), names);
}

/** Each name is that of a built-in pattern, or of one of `own`. */
export function patternsAmong(own: readonly Pattern[], names: readonly string[]): Pattern[] {
  return names.map((name) => {
    if (isPatternName(name)) return patternNamed(name);
    const pattern = own.find((each) => isSameName(each.name, name));
    if (!pattern) throw unknownPattern(name, own);
    return pattern;
  });
}
