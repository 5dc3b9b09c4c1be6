import type { AnswerOf } from '@bingo-hall/shared/contract';
import { isId } from '../../db/ids';

/** What a start's idempotency key holds in place of its answer. */
export type ShortStart = [gameId: string, jackpotPool: number, isReplay: 0 | 1];

/** The game that a key's stored answer started, if it is a start's. Older keys hold whole answers. */
export function gameStartedBy(stored: unknown): string | undefined {
  if (Array.isArray(stored)) return isId(String(stored[0])) ? String(stored[0]) : undefined;
  const { gameId, calledNumbers } = (stored ?? {}) as Partial<AnswerOf<'startGame'>>;
  return calledNumbers && gameId;
}
