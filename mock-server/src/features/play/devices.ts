import type { GameEvent } from '@bingo-hall/shared/games';
import { refusal } from '@bingo-hall/shared/refusals';
import type { GameRow, Trx } from '../../db/tables';
import type { ContextOf } from '../../domain/context/context';
import { eventsFromCaller, getRecord, type GameRecord } from '../../domain/games/record';
import { updateGame } from '../../domain/games/stored-game';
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

/**
 * A request with no events asks only whether its device still holds the game. Gives the record if
 * it does, since that answer needs no lock.
 */
export async function recordForHeartbeat({
  db,
  hallId,
  params,
  body,
}: ContextOf<'postEvents'>): Promise<GameRecord | undefined> {
  if (body.events.length > 0) return undefined;
  const record = await getRecord(db, params.gameId, hallId);
  const isInStep =
    record.game.device_id === body.deviceId && body.from <= eventsFromCaller(record).length;
  return isInStep ? record : undefined;
}
