import type { Board } from './board';
import type { Pattern } from './patterns';

/** Together these bound the work of a draw and of a verdict, whatever a hall has drawn. */
export const MAX_CHOSEN_PATTERNS = 24;
export const MAX_BOARDS = 24;
export const MAX_WAYS = 2500;

type Shape = Pick<Pattern, 'boards' | 'needed'>;

/** The cells of each choice of `needed` boards, in dictionary order of the boards' places. */
export function waysOf({ boards, needed }: Shape): Board[] {
  const ways: Board[] = [];
  function choose(from: number, left: number, cells: Board): void {
    if (left === 0) ways.push(cells);
    for (let index = from; left > 0 && index + left <= boards.length; index++) {
      choose(index + 1, left - 1, cells | (boards[index] ?? 0));
    }
  }
  choose(0, needed, 0);
  return ways;
}

/** The length of `waysOf`, without listing them. */
export function countWays({ boards, needed }: Shape): number {
  let ways = 1;
  for (let taken = 0; taken < needed && ways > 0; taken++) {
    ways = (ways * (boards.length - taken)) / (taken + 1);
  }
  return ways;
}

export function isWithinLimits(patterns: readonly Shape[]): boolean {
  return (
    patterns.length <= MAX_CHOSEN_PATTERNS &&
    patterns.every(({ boards }) => boards.length <= MAX_BOARDS) &&
    patterns.reduce((total, pattern) => total + countWays(pattern), 0) <= MAX_WAYS
  );
}
