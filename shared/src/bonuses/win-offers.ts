import type { WinCondition } from '../games';
import { waysOf, type Pattern } from '../patterns';
import type { BonusOffer } from './offers';

/** A bonus that is paid only if the game is won in a certain way. */
export interface WinOffer extends BonusOffer, WinCondition {}

/**
 * A bonus for a pattern is offered only where that pattern wins the game. In a game for the full
 * card, every winner would otherwise get the bonus for four corners.
 */
export function isWinnableWith({ pattern }: WinCondition, patterns: readonly Pattern[]): boolean {
  if (!pattern) return true;
  const winning = patterns.flatMap(waysOf);
  return waysOf(pattern).some((marks) => winning.some((way) => (way & ~marks) === 0));
}
