import type { Jackpot } from '@bingo-hall/shared/games';
import { toBirr, type Santim } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import { audit } from '../audit/audit';
import type { Gate } from '../auth/tokens';
import type { Db, GameRow, HallRow, LedgerReason, Trx } from '../db/tables';
import type { Call } from '../http/call';
import { Refused } from '../http/refused';
import { balanceOf, ledgerAccount, transfer } from '../ledger/ledger';
import { updateHall } from '../operators/halls';

export async function getJackpot(db: Db, hall: HallRow): Promise<Jackpot> {
  return {
    isEnabled: hall.jackpot_enabled === 1,
    rate: hall.jackpot_rate,
    pool: await balanceOf(db, ledgerAccount(hall.account_id, 'jackpot')),
  };
}

/** The pool is cash set aside from the till, which the ledger sees only as the other side. */
function fillPool(
  trx: Trx,
  game: GameRow,
  amount: Santim,
  reason: LedgerReason,
  at: Date,
): Promise<void> {
  const from = ledgerAccount(game.hall_id, 'till');
  const to = ledgerAccount(game.hall_id, 'jackpot');
  return transfer(trx, { from, to, amount, reason, at, gameId: game.id, mayOverdraw: true });
}

export async function moveJackpotAtStart(trx: Trx, game: GameRow, at: Date): Promise<void> {
  await fillPool(trx, game, game.to_pool, 'jackpot-contribution', at);
  if (game.kind !== 'jackpot') return;
  await transfer(trx, {
    from: ledgerAccount(game.hall_id, 'jackpot'),
    to: ledgerAccount(game.hall_id, 'till'),
    amount: game.prize,
    reason: 'jackpot-prize',
    gameId: game.id,
    at,
  });
}

/** The hold stops a cashier from ending jackpot games until a draw suits a friend. */
export async function returnUnclaimedJackpot(trx: Trx, call: Call, game: GameRow): Promise<void> {
  await fillPool(trx, game, game.prize, 'jackpot-return', call.now);
  await updateHall(trx, game.hall_id, { jackpot_hold_game_id: game.id });
  await audit(trx, call, 'return-jackpot', { gameId: game.id, amount: toBirr(game.prize) });
}

export async function liftJackpotHold(trx: Trx, hall: HallRow, gate?: Gate): Promise<void> {
  if (hall.jackpot_hold_game_id === null) return;
  if (gate?.feature !== 'settings' || gate.jackpotHoldGameId !== hall.jackpot_hold_game_id) {
    throw new Refused(refusal('jackpotNeedsOwner'), 403);
  }
  await updateHall(trx, hall.account_id, { jackpot_hold_game_id: null });
}
