import type { Db, GameRow, Trx } from '../../db/tables';
import { audit } from '../audit/audit';
import type { Actor } from '../context/actor';
import type { RequestContext } from '../context/context';
import { cashierIdIn } from '../staff/cashiers';
import { refundWrongSetup } from '../till/wrong-setup';
import { addRequest, visibleRequests, type Row } from './stored-requests';

/** One that is open or granted. After a refusal the hall may ask again. */
export function standingVoidRequest(db: Db, actor: Actor, game: GameRow): Promise<Row | undefined> {
  return visibleRequests(db, actor)
    .where('game_id', '=', game.id)
    .where('status', '<>', 'refused')
    .executeTakeFirst();
}

/** `shiftId` is the shift that asks. The hall must be locked. */
export async function askForVoid(
  trx: Trx,
  context: RequestContext,
  shiftId: string | null,
  game: GameRow,
  { reason, refundsStakes = true }: { reason: string; refundsStakes?: boolean },
): Promise<Row> {
  await audit(trx, context, 'request-void', { gameId: game.id, gameNumber: game.number, reason });
  if (refundsStakes) await refundWrongSetup(trx, context, shiftId, game, reason);
  return addRequest(trx, context, {
    ...{ kind: 'void', amount: game.commission, game_id: game.id, reason },
    cashier_id: cashierIdIn(game, context.actor),
  });
}
