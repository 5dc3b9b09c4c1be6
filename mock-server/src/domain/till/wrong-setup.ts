import { sql } from 'kysely';
import type { Db, GameRow, Trx } from '../../db/tables';
import type { RequestContext } from '../context/context';
import { furthestCall, readRecord } from '../games/record';
import { readJson } from '../games/stored-game';
import { getHall } from '../halls/halls';
import { cashierIdIn } from '../staff/cashiers';
import { addMovement, movementsWhere, refundsOfGame, reversalOf, stakesLeft } from './movements';
import type { TillMovement } from './movements';
import { getShift } from './shifts';

// The stakes of a game that was set up wrongly are handed back, or carried into its replay, which
// counts them again. The server records that with the request for a void, so an older caller does too.

async function hasResult(db: Db, game: GameRow): Promise<boolean> {
  if (readJson(game, 'winners').length > 0) return true;
  return game.house_win === 1 && furthestCall(await readRecord(db, game)) >= game.winning_calls;
}

export async function refundWrongSetup(
  trx: Trx,
  context: RequestContext,
  askingShiftId: string | null,
  game: GameRow,
  note: string,
): Promise<void> {
  // Only a device that was offline says in which shift it ended a game that nobody won.
  const shiftId = game.settled_shift_id ?? askingShiftId;
  // An offline game's request comes in its order, so one from a later shift hands nothing back.
  if (game.is_offline && shiftId !== askingShiftId) return;
  if (!shiftId || (await hasResult(trx, game))) return;
  const shift = await getShift(trx, game.hall_id, shiftId);
  const isOver = game.ended_at !== null && game.ended_at <= shift.created_at;
  if (isOver && game.shift_id !== shiftId && !game.settled_shift_id) return;
  const amount = stakesLeft(game, await refundsOfGame(trx, game.id));
  if (amount <= 0) return;
  await addMovement(trx, context, {
    ...{ kind: 'refund', amount, note, game_id: game.id, is_automatic: 1 },
    shift_id: shiftId,
    cashier_id: cashierIdIn(game, context.actor),
  });
}

/** A game that was played on to a winner has kept its stakes after all. */
export async function takeBackRefund(
  trx: Trx,
  context: RequestContext,
  game: GameRow,
): Promise<void> {
  for (const refund of await refundsOfGame(trx, game.id)) {
    if (!refund.is_automatic || refund.reversal_id) continue;
    const shiftId = (await getHall(trx, game.hall_id)).open_shift_id ?? refund.shift_id;
    await addMovement(trx, context, { ...reversalOf(refund, ''), shift_id: shiftId });
  }
}

/** Refunds that stand, though the void of their game was refused after the instant `from`. */
export function refundsOfRefusedVoids(
  db: Db,
  hallId: string,
  from: string,
): Promise<TillMovement[]> {
  return movementsWhere(
    db,
    sql`reversal.id is null and till_movements.reverses_id is null and till_movements.game_id in (
      select game_id from requests
      where hall_id = ${hallId} and status = 'refused' and answered_at >= ${from})`,
  );
}
