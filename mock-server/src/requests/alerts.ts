import { randomUUID } from 'node:crypto';
import type { Db, GameRow } from '../db/tables';
import type { AlertRow } from '../network/tables';

/** Puts a game on its reseller's list, once for each kind of thing that happened in it. */
export async function raiseAlert(
  db: Db,
  kind: AlertRow['kind'],
  game: Pick<GameRow, 'id' | 'hall_id'>,
  now: Date,
): Promise<void> {
  await db
    .insertInto('alerts')
    .values({
      id: randomUUID(),
      hall_id: game.hall_id,
      kind,
      game_id: game.id,
      dismissed_by: 'nobody',
      created_at: now.toISOString(),
    })
    .onConflict((conflict) => conflict.columns(['game_id', 'kind']).doNothing())
    .execute();
}
