import type { GameEvent } from '@bingo-hall/shared/games';
import { fetchRecord } from '../api/games';
import { deliverAll } from '../outbox/delivery';
import { claimEntries } from '../outbox/entries';
import { post } from '../outbox/outbox';
import { GameEndedError } from '../outbox/superseded';
import { withTimeLimit } from '../platform/time-limit';
import type { OpenGame } from '../storage/records';
import { closeGame, saveGame } from './game-store';

/** A stored game opens without the server's record if that takes longer than this. */
const RECORD_WAIT_MS = 1500;

function sharedLength(ours: readonly GameEvent[], theirs: readonly GameEvent[]): number {
  const firstDifference = ours.findIndex((event, index) => {
    const other = theirs[index];
    return event.type !== other?.type || Date.parse(event.at) !== Date.parse(other.at);
  });
  return firstDifference < 0 ? ours.length : firstDifference;
}

/** Gives the copy to play on from: ours, unless the server has events that it lacks. */
export async function catchUp(ours: OpenGame, deviceId?: string): Promise<OpenGame> {
  const { game } = ours;
  const theirs = await withTimeLimit(RECORD_WAIT_MS, fetchRecord(game, deviceId)).catch(
    () => undefined,
  );
  if (!theirs) return ours;
  const shared = sharedLength(ours.events, theirs.events);
  const isOpen = theirs.status === 'pending';
  const playingOn = (events: OpenGame['events']): OpenGame => ({
    game: theirs.wasElsewhere ? { ...game, takenOverAt: events.length } : game,
    events,
  });
  if (isOpen && shared === theirs.events.length) return playingOn(ours.events);

  const dropped = claimEntries(ours, shared);
  const caughtUp = playingOn(theirs.events);
  if (isOpen) await post(dropped).then(() => saveGame(caughtUp));
  else await closeGame(game.id, dropped);
  void deliverAll();
  if (!isOpen) throw new GameEndedError(theirs.status);
  return caughtUp;
}
