import type { AlertRow } from '../../db/network-tables';
import type { Db, GameRow } from '../../db/tables';
import type { RequestContext } from '../context/context';

/** Puts a game on its reseller's list, once for each kind of thing that happened in it. */
export async function raiseAlert(
  db: Db,
  { now, random }: RequestContext,
  kind: AlertRow['kind'],
  game: Pick<GameRow, 'id' | 'hall_id'>,
): Promise<void> {
  await db
    .insertInto('alerts')
    .values({
      id: random.id(),
      hall_id: game.hall_id,
      kind,
      game_id: game.id,
      dismissed_by: 'nobody',
      created_at: now.toISOString(),
    })
    .onConflict((conflict) => conflict.columns(['game_id', 'kind']).doNothing())
    .execute();
}
