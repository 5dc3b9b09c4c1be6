import { applyEvent, refuseEvent, replay } from '@bingo-hall/shared/games';
import type { OpenGame } from '../storage/records';

const EVENT_TYPES: readonly string[] = ['called', 'checked', 'locked', 'withdrawn', 'ended'];

/** A copy that cannot be played through again is passed over, and the server's is taken instead. */
export function isReplayable({ game, events }: OpenGame): boolean {
  try {
    const lists = [game.balls, game.cards, game.patterns, game.bets, game.houseCards, events];
    let standing = replay(game, []);
    for (const event of events) {
      const { type, calls, at } = event;
      const isEvent = EVENT_TYPES.includes(type) && Number.isInteger(calls) && Date.parse(at) > 0;
      if (!isEvent || refuseEvent(game, standing, event)) return false;
      standing = applyEvent(game, standing, event);
    }
    return lists.every(Array.isArray);
  } catch {
    return false;
  }
}
