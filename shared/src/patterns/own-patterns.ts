import { refuseName } from '../names';
import { fieldRefusal, type Refusal } from '../refusals';
import { AMHARIC, ENGLISH } from '../words';
import { countBalls, FREE_CELL } from './board';
import { PATTERN_NAMES, type Pattern } from './patterns';
import { countWays, MAX_BOARDS, MAX_WAYS } from './ways';

export const MAX_OWN_PATTERNS = 30;

/** A hall's pattern is shown by its name, so it may not pass for a built-in one in any language. */
export function refusePatternName(name: string, taken: readonly string[]): Refusal | undefined {
  const shown = [ENGLISH, AMHARIC].flatMap(({ patterns }) => Object.values(patterns));
  return refuseName(name, [...PATTERN_NAMES, ...shown], taken);
}

/** The editor and the server both use this rule. */
export function refuseShape(shape: Pick<Pattern, 'boards' | 'needed'>): Refusal | undefined {
  const { boards, needed } = shape;
  if (boards.length === 0 || boards.length > MAX_BOARDS) {
    return fieldRefusal('boards', 'boardCount', MAX_BOARDS);
  }
  // The free cell is always marked, so it does not tell two boards apart.
  const withFree = boards.map((board) => board | FREE_CELL);
  for (const [index, board] of withFree.entries()) {
    if (countBalls(board) === 0) return fieldRefusal('boards', 'boardNeedsNoBall', index + 1);
    const first = withFree.indexOf(board);
    if (first < index) return fieldRefusal('boards', 'boardRepeated', first + 1, index + 1);
  }
  if (needed < 1 || needed > boards.length) {
    return fieldRefusal('needed', 'neededOutOfRange', boards.length);
  }
  const ways = countWays(shape);
  return ways > MAX_WAYS ? fieldRefusal('needed', 'tooManyWays', ways, MAX_WAYS) : undefined;
}
