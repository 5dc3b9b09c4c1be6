import { patternNamed, type Pattern, type PatternName } from '@bingo-hall/shared/patterns';
import type { Db } from '../db/tables';

export function findPatterns(
  _db: Db,
  _hallId: string,
  names: readonly PatternName[],
): Promise<Pattern[]> {
  return Promise.resolve(names.map(patternNamed));
}
