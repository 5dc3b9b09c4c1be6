import type { Jackpot } from '@bingo-hall/shared/games';
import { minus, toBirr, ZERO } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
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
  await updateHall(trx, game.hall_id, { jackpot_hold_game_id: game.id });
  await raiseAlert(trx, 'unclaimedJackpot', game, call.now);
  await audit(trx, call, 'return-jackpot', { gameId: game.id, amount: toBirr(game.prize) });
}

export async function liftJackpotHold(trx: Trx, hall: HallRow, gate?: Gate): Promise<void> {
  if (hall.jackpot_hold_game_id === null) return;
  if (gate?.feature !== 'settings' || gate.jackpotHoldGameId !== hall.jackpot_hold_game_id) {
    throw new Refused(refusal('jackpotNeedsOwner'), 403);
  }
  await updateHall(trx, hall.account_id, { jackpot_hold_game_id: null });
}
