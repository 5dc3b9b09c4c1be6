import { refusal } from '@bingo-hall/shared/refusals';
import type { GameRow, Trx } from '../db/tables';
import { Refused } from '../http/refused';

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
