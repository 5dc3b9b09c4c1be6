import type { Jackpot } from '@bingo-hall/shared/games';
import { minus, santim, toBirr, ZERO, type Santim } from '@bingo-hall/shared/money';
import type { Db, GameRow, HallRow, Trx } from '../../db/tables';
import { raiseAlert } from '../audit/alerts';
import { audit } from '../audit/audit';
import type { Actor } from '../context/actor';
import type { RequestContext } from '../context/context';
import { openJackpotGamesAfter } from '../games/queries';
import { updateGame } from '../games/stored-game';
import { updateHall } from '../halls/halls';
import { balanceOf, ledgerAccount, movePool } from '../ledger/ledger';

export async function getJackpot(db: Db, hall: HallRow): Promise<Jackpot> {
  return {
    isEnabled: hall.jackpot_enabled === 1,
    rate: hall.jackpot_rate,
    pool: await balanceOf(db, ledgerAccount(hall.account_id, 'jackpot')),
  };
}

export async function returnUnclaimedJackpot(
  trx: Trx,
  context: RequestContext,
  game: GameRow,
  amount: Santim,
): Promise<void> {
  await movePool(trx, ledgerAccount(game.hall_id, 'jackpot'), amount, {
    id: context.random.id(),
    reason: 'jackpot-return',
    at: context.now,
    gameId: game.id,
  });
  await changePoolForVoid(trx, context, game, minus(ZERO, game.pool_owed));
  await holdJackpot(trx, game);
  await raiseAlert(trx, context, 'unclaimedJackpot', game);
  await audit(trx, context, 'return-jackpot', { gameId: game.id, amount: toBirr(amount) });
}

/** For a void game: what it put in leaves the pool, and `givenBack`, the prize that it held, returns. */
export function undoJackpot(
  trx: Trx,
  context: RequestContext,
  game: GameRow,
  givenBack: Santim,
): Promise<void> {
  const returned = givenBack > 0 ? minus(givenBack, game.pool_owed) : ZERO;
  return changePoolForVoid(trx, context, game, minus(returned, game.to_pool));
}

/**
 * No pool goes below zero. What it lacks may be in the prize of a later jackpot game that is still
 * open. That prize has been announced and stays, but the game owes that much if it comes back.
 */
async function changePoolForVoid(
  trx: Trx,
  { now, random }: RequestContext,
  game: GameRow,
  change: Santim,
): Promise<void> {
  const pool = ledgerAccount(game.hall_id, 'jackpot');
  const moved = santim(Math.max(change, minus(ZERO, await balanceOf(trx, pool))));
  await movePool(trx, pool, moved, {
    id: random.id(),
    reason: 'jackpot-void',
    at: now,
    gameId: game.id,
  });

  let lacking = minus(moved, change);
  if (lacking === 0) return;
  for (const { id, prize, to_pool, pool_owed } of await openJackpotGamesAfter(trx, game)) {
    const owed = santim(Math.min(lacking, prize - to_pool - pool_owed));
    await updateGame(trx, id, { pool_owed: santim(pool_owed + owed) });
    lacking = minus(lacking, owed);
  }
}

/**
 * Makes the next jackpot game need the owner. Otherwise a cashier could end jackpot games until a
 * draw suited a friend.
 */
export async function holdJackpot(trx: Trx, game: GameRow): Promise<void> {
  await updateHall(trx, game.hall_id, { jackpot_hold_game_id: game.id });
}

/** Only the owner gets past it, or a settings gate that was passed during this very hold. */
export function isJackpotHeld(
  { jackpot_hold_game_id: gameId }: HallRow,
  { role, gate }: Actor,
): boolean {
  if (gameId === null || role === 'owner') return false;
  return gate?.feature !== 'settings' || gate.jackpotHoldGameId !== gameId;
}

export async function liftJackpotHold(trx: Trx, hall: HallRow): Promise<void> {
  if (hall.jackpot_hold_game_id === null) return;
  await updateHall(trx, hall.account_id, { jackpot_hold_game_id: null });
}
