import type { Jackpot } from '@bingo-hall/shared/games';
import { minus, santim, toBirr, ZERO, type Santim } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import { sql } from 'kysely';
import { audit } from '../audit/audit';
import type { Gate } from '../auth/tokens';
import type { Db, GameRow, HallRow, Trx } from '../db/tables';
import type { Call } from '../http/call';
import { Refused } from '../http/refused';
import { balanceOf, ledgerAccount, movePool } from '../ledger/ledger';
import { updateHall } from '../operators/halls';
import { raiseAlert } from '../requests/alerts';

export async function getJackpot(db: Db, hall: HallRow): Promise<Jackpot> {
  return {
    isEnabled: hall.jackpot_enabled === 1,
    rate: hall.jackpot_rate,
    pool: await balanceOf(db, ledgerAccount(hall.account_id, 'jackpot')),
  };
}

export async function moveJackpotAtStart(trx: Trx, game: GameRow, at: Date): Promise<void> {
  const [pool, gameId] = [ledgerAccount(game.hall_id, 'jackpot'), game.id];
  await movePool(trx, pool, game.to_pool, { reason: 'jackpot-contribution', at, gameId });
  if (game.kind !== 'jackpot') return;
  await movePool(trx, pool, minus(ZERO, game.prize), { reason: 'jackpot-prize', at, gameId });
}

/** The hold stops a cashier from ending jackpot games until a draw suits a friend. */
export async function returnUnclaimedJackpot(trx: Trx, call: Call, game: GameRow): Promise<void> {
  const pool = ledgerAccount(game.hall_id, 'jackpot');
  await movePool(trx, pool, game.prize, {
    reason: 'jackpot-return',
    at: call.now,
    gameId: game.id,
  });
  await changePoolForVoid(trx, game, minus(ZERO, game.pool_owed), call.now);
  await updateHall(trx, game.hall_id, { jackpot_hold_game_id: game.id });
  await raiseAlert(trx, 'unclaimedJackpot', game, call.now);
  await audit(trx, call, 'return-jackpot', { gameId: game.id, amount: toBirr(game.prize) });
}

/** For a void game: what it put in leaves the pool, and what it holds returns. */
export function undoJackpot(trx: Trx, game: GameRow, holdsPrize: boolean, at: Date): Promise<void> {
  const returned = game.kind === 'jackpot' && holdsPrize ? minus(game.prize, game.pool_owed) : ZERO;
  return changePoolForVoid(trx, game, minus(returned, game.to_pool), at);
}

/**
 * No pool goes below zero. What it lacks may be in the prize of a later jackpot game that is still
 * open. That prize has been announced and stays, but the game owes that much if it comes back.
 */
async function changePoolForVoid(trx: Trx, game: GameRow, change: Santim, at: Date): Promise<void> {
  const pool = ledgerAccount(game.hall_id, 'jackpot');
  const moved = santim(Math.max(change, minus(ZERO, await balanceOf(trx, pool))));
  await movePool(trx, pool, moved, { reason: 'jackpot-void', at, gameId: game.id });

  let lacking = minus(moved, change);
  if (lacking === 0) return;
  const holders = await trx
    .selectFrom('games')
    .select(['id', 'prize', 'to_pool', 'pool_owed'])
    .where('hall_id', '=', game.hall_id)
    .where(sql<boolean>`status = 'pending' and kind = 'jackpot'`)
    .where('number', '>', game.number)
    .orderBy('number')
    .execute();
  for (const { id, prize, to_pool, pool_owed } of holders) {
    const owed = santim(Math.min(lacking, prize - to_pool - pool_owed));
    await trx
      .updateTable('games')
      .set({ pool_owed: santim(pool_owed + owed) })
      .where('id', '=', id)
      .execute();
    lacking = minus(lacking, owed);
  }
}

export async function liftJackpotHold(trx: Trx, hall: HallRow, gate?: Gate): Promise<void> {
  if (hall.jackpot_hold_game_id === null) return;
  if (gate?.feature !== 'settings' || gate.jackpotHoldGameId !== hall.jackpot_hold_game_id) {
    throw new Refused(refusal('jackpotNeedsOwner'), 403);
  }
  await updateHall(trx, hall.account_id, { jackpot_hold_game_id: null });
}
