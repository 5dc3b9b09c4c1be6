import { toBirr } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import { audit } from '../audit/audit';
import { returnBonuses } from '../bonuses/awards';
import type { GameRow, Trx } from '../db/tables';
import type { Call } from '../http/call';
import { undoJackpot } from '../jackpots/pool';
import { ledgerAccount, transfer } from '../ledger/ledger';
import { updateHall } from '../operators/halls';
import { countGame } from '../reports/daily-totals';
import { readJson } from './stored-game';

/** Takes a game out of every total. Whoever grants it pays the commission back. The hall must be locked. */
export async function voidGame(trx: Trx, call: Call, game: GameRow): Promise<void> {
  const { actor, now } = call;
  await transfer(trx, {
    from: ledgerAccount(actor.id, 'wallet'),
    to: ledgerAccount(game.hall_id, 'wallet'),
    ...{ amount: game.commission, reason: 'refund', gameId: game.id, at: now },
    mayOverdraw: actor.role === 'super',
    shortfall: refusal('insufficientFunds'),
  });

  const isClaimed = readJson(game, 'winners').length > 0;
  // A finished game has paid its prize out, or has given it back already.
  const holdsPrize = game.status === 'pending' && !isClaimed;
  if (game.kind !== 'jackpot' || !isClaimed) await undoJackpot(trx, game, holdsPrize, now);
  // As when it goes unclaimed, the next try at the same pool needs the owner.
  if (holdsPrize && game.kind === 'jackpot')
    await updateHall(trx, game.hall_id, { jackpot_hold_game_id: game.id });
  if (holdsPrize && game.bonus > 0) await returnBonuses(trx, call, game);

  const changes = { status: 'void', ended_at: game.ended_at ?? now.toISOString() } as const;
  await trx.updateTable('games').set(changes).where('id', '=', game.id).execute();
  await countGame(trx, { ...game, ...changes }, game);
  const details = { gameId: game.id, gameNumber: game.number, commission: toBirr(game.commission) };
  await audit(trx, call, 'void-game', details, game.hall_id);
}
