import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { GameEvent } from '@bingo-hall/shared/games';
import { refusal } from '@bingo-hall/shared/refusals';
import type { GameRow, Trx } from '../../db/tables';
import type { ContextOf } from '../../domain/context/context';
import { selectProgress } from '../../domain/games/record';
import { refuseUnlessGameId, updateGame } from '../../domain/games/stored-game';
import { Refused } from '../../plumbing/http/refused';

export function isHeldByAnother({ device_id }: GameRow, deviceId: string | undefined): boolean {
  return deviceId !== undefined && device_id !== null && deviceId !== device_id;
}

/**
 * A device that lost a game may send its list after the game has ended. That list is left out,
 * since its claims come by themselves and would be recorded twice.
 */
export function admittedEvents(
  game: GameRow,
  { from = 0, events = [], deviceId }: Partial<ContextOf<'postEvents'>['body']>,
): { from: number; events: readonly GameEvent[] } {
  return isHeldByAnother(game, deviceId) ? { from: 0, events: [] } : { from, events };
}

/** The first device that sends its id holds an open game, until another takes it over. */
export async function admitDevice(
  trx: Trx,
  game: GameRow,
  deviceId: string | undefined,
): Promise<void> {
  if (deviceId === undefined || deviceId === game.device_id || game.status !== 'pending') return;
  if (game.device_id !== null) throw new Refused(refusal('takenOver'), 409);
  await updateGame(trx, game.id, { device_id: deviceId });
}

/** A caller asks every few seconds whether it still holds the game. Answering yes needs no lock. */
export async function answerHeartbeat(
  context: ContextOf<'postEvents'>,
): Promise<AnswerOf<'postEvents'> | undefined> {
  const { db, hallId, params, body } = context;
  if (body.events.length > 0) return undefined;
  refuseUnlessGameId(params.gameId);
  const [game] = await selectProgress(db, { id: params.gameId, hallId });
  if (!game || game.device_id !== body.deviceId) return undefined;
  const received = game.received ?? 0;
  // The caller has to be told of events that it did not send, and only the full answer lists them.
  if ((game.recorded ?? 0) !== received) return undefined;
  return body.from <= received ? { received, status: game.status } : undefined;
}
