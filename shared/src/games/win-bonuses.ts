import type { Ball, Face } from '../cards';
import type { Santim } from '../money';
import { progressOf, type Pattern } from '../patterns';

/** How a game must be won for a bonus to be paid. Every part that is given must hold. */
export interface WinCondition {
  readonly withinCalls?: number;
  readonly pattern?: Pattern;
}

/** A bonus that a game offers from its start. It says nothing of the draw. */
export interface WinBonus extends WinCondition {
  readonly id: string;
  readonly amount: Santim;
}

/** A bonus, and the winning cards that met its condition and share it. */
export interface EarnedBonus extends Pick<WinBonus, 'id' | 'amount'> {
  readonly cards: readonly number[];
}

/** `called` holds the balls up to the winning claim. */
export function meetsCondition(
  { withinCalls = Infinity, pattern }: WinCondition,
  face: Face,
  called: readonly Ball[],
): boolean {
  return (
    called.length <= withinCalls &&
    (!pattern || progressOf(face, [pattern], called) !== 'incomplete')
  );
}
