import { replay } from '@bingo-hall/shared/games';
import type { OpenGame } from '../../storage/records';

/** Calling never waits for the server, so the other device may have spoken balls that it lacks. */
export function needsLastBall({ game, events }: OpenGame): boolean {
  if (game.takenOverAt !== events.length) return false;
  const { calls, win } = replay(game, events);
  return calls < game.balls.length && !win;
}
