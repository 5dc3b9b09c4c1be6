import { ApiError } from '@bingo-hall/shared/client';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { GameEvent, GameStatus } from '@bingo-hall/shared/games';
import { t } from '../i18n/text';
import { deliverAll } from '../outbox/delivery';
import { claimEntries } from '../outbox/entries';
import { post } from '../outbox/outbox';
import { withTimeLimit } from '../platform/time-limit';
import { api } from '../session/session';
import type { OpenGame } from '../storage/records';
import { closeGame, saveGame } from './game-store';

/** How long a game that this browser holds waits to hear how the server has it. */
const RECORD_WAIT_MS = 1500;

export class GameEndedError extends Error {
  constructor(status: GameStatus) {
    super(status === 'void' ? t().live.voided : t().live.alreadyEnded);
  }
}

/** The game was ended or played on somewhere else, so the copy here no longer counts. */
export function isSuperseded(error: unknown): boolean {
  const code = error instanceof ApiError && error.refusal?.code;
  return code === 'recordDiverged' || code === 'takenOver' || error instanceof GameEndedError;
}

/** With a `deviceId`, the game is taken from whichever device was calling it. */
export async function fetchRecord(
  gameId: string,
  deviceId?: string,
): Promise<AnswerOf<'takeOver'> | undefined> {
  const params = { gameId };
  if (deviceId && (await api().supports('take-over'))) {
    return api().call('takeOver', { params, body: { deviceId } });
  }
  return (await api().supports('game-events')) ? api().call('getGame', { params }) : undefined;
}

function sharedLength(ours: readonly GameEvent[], theirs: readonly GameEvent[]): number {
  const parting = ours.findIndex((event, index) => {
    const other = theirs[index];
    return event.type !== other?.type || Date.parse(event.at) !== Date.parse(other.at);
  });
  return parting < 0 ? ours.length : parting;
}

/** Gives the copy to play on from: ours, unless the server has events that it lacks. */
export async function catchUp(ours: OpenGame, deviceId?: string): Promise<OpenGame> {
  const { game } = ours;
  const theirs = await withTimeLimit(RECORD_WAIT_MS, fetchRecord(game.id, deviceId)).catch(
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
