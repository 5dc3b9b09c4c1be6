import { KINDS } from '@bingo-hall/shared/games';
import { toBirr } from '@bingo-hall/shared/money';
import { givenBackBy, mayOverdraw } from '@bingo-hall/shared/plan';
import { refusal } from '@bingo-hall/shared/refusals';
import type { GameRow, Trx } from '../../db/tables';
import { audit } from '../audit/audit';
import { returnBonuses, settleWinBonuses } from '../bonuses/awards';
import type { RequestContext } from '../context/context';
import { countGame } from '../games/count-game';
import { readRecord } from '../games/record';
import { readJson, updateGame } from '../games/stored-game';
import { holdJackpot, undoJackpot } from '../jackpots/pool';
import { ledgerAccount, transfer, type LedgerAccount } from '../ledger/ledger';

/** Takes a game out of every total. `payer` gives the commission back. The hall must be locked. */
export async function voidGame(
  trx: Trx,
  context: RequestContext,
  game: GameRow,
  payer: LedgerAccount,
): Promise<void> {
  const { actor, now, random } = context;
  await transfer(trx, {
    from: payer,
    to: ledgerAccount(game.hall_id, 'wallet'),
    id: random.id(),
    amount: game.commission,
    reason: 'refund',
    gameId: game.id,
    at: now,
    mayOverdraw: mayOverdraw(actor.role),
    shortfall: refusal('insufficientFunds'),
  });

  const isClaimed = readJson(game, 'winners').length > 0;
  // Only an open game still holds its prize. A finished one has paid it, or given it back already.
  const { jackpot, bonus } = givenBackBy(game, game.status === 'pending' && !isClaimed);
  const isJackpotPaid = KINDS[game.kind].paysJackpot && isClaimed;
  if (!isJackpotPaid) await undoJackpot(trx, context, game, jackpot);
  if (jackpot > 0) await holdJackpot(trx, game);
  if (bonus > 0) await returnBonuses(trx, context, game);
  if (game.status === 'pending' && game.win_bonuses) {
    const { win } = (await readRecord(trx, game)).standing;
    await settleWinBonuses(trx, context, game, win?.bonuses);
  }

  const changes = { status: 'void', ended_at: game.ended_at ?? now.toISOString() } as const;
  await updateGame(trx, game.id, changes);
  await countGame(trx, { ...game, ...changes }, game);
  const details = { gameId: game.id, gameNumber: game.number, commission: toBirr(game.commission) };
  await audit(trx, context, 'void-game', details, game.hall_id);
}
