import type { AnswerOf } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import type { GameRow, Trx } from '../db/tables';
import type { CallTo } from '../http/call';
import { countOf } from '../http/lists';
import { Refused } from '../http/refused';
import { getGame } from './stored-game';

export async function handTo(trx: Trx, { id }: GameRow, deviceId: string): Promise<void> {
  await trx.updateTable('games').set({ device_id: deviceId }).where('id', '=', id).execute();
}

/** An open game is called by the first device that speaks for it, until another takes it over. */
export async function admitDevice(
  trx: Trx,
  game: GameRow,
  deviceId: string | undefined,
): Promise<void> {
  if (deviceId === undefined || deviceId === game.device_id || game.status !== 'pending') return;
  if (game.device_id !== null) throw new Refused(refusal('takenOver'), 409);
  await handTo(trx, game, deviceId);
}

/** A caller asks every few seconds whether the game is still its own. While it is, that takes no lock. */
export async function answerHeartbeat(
  call: CallTo<'postEvents'>,
): Promise<AnswerOf<'postEvents'> | undefined> {
  const { db, actor, params, body } = call;
  if (body.events.length > 0) return undefined;
  const { id, status, device_id } = await getGame(db, params.gameId, actor.id);
  if (device_id !== body.deviceId) return undefined;
  const received = await countOf(
    db.selectFrom('game_events').where('game_id', '=', id).where('caller_position', 'is not', null),
  );
  return body.from <= received ? { received, status } : undefined;
}
