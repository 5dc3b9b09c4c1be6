import { countBalls, linesOf, type Line, type Pattern } from '../patterns';

/** The kinds that differ only in how long they last. */
export const STANDARD_KINDS = ['regular', 'fast', 'strategic-six-call', 'slow'] as const;
export const GAME_KINDS = [...STANDARD_KINDS, 'house', 'jackpot', 'multiplierBingo'] as const;
export type GameKind = (typeof GAME_KINDS)[number];

export const GAME_STATUSES = ['pending', 'finished', 'void'] as const;
export type GameStatus = (typeof GAME_STATUSES)[number];

export const SIX_CALLS = 6;

export function isStandardKind(kind: GameKind): boolean {
  return STANDARD_KINDS.some((standard) => standard === kind);
}

/** Where a pattern needs several boards, all of them together must take at most six balls. */
export function sixCallLines(patterns: readonly Pattern[]): Line[] {
  return linesOf(patterns).filter(({ board }) => countBalls(board) <= SIX_CALLS);
}
