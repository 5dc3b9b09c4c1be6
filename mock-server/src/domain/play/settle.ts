import type { Settlement } from '@bingo-hall/shared/plan';
import type { GameRow, Trx } from '../../db/tables';
import { returnBonuses, settleWinBonuses } from '../bonuses/awards';
import type { RequestContext } from '../context/context';
import { countGame } from '../games/count-game';
import { outcomeOf, saveOutcome, type Outcome } from '../games/stored-plan';
import { returnUnclaimedJackpot } from '../jackpots/pool';
import { noteLaterChange } from '../till/later-changes';
import { takeBackRefund } from '../till/wrong-setup';

/** Stores a settlement on its game, and at the end of the game returns what nobody claimed. */
export async function saveSettlement(
  trx: Trx,
  context: RequestContext,
  game: GameRow,
  settlement: Settlement,
): Promise<GameRow> {
  const outcome = outcomeOf(game, settlement, context.now);
  const columns = Object.keys(outcome) as (keyof Outcome)[];
  if (columns.every((column) => outcome[column] === game[column])) return game;

  const isEnding = outcome.status !== game.status;
  const awarded = isEnding
    ? await settleWinBonuses(trx, context, game, settlement.earnedBonuses)
    : game;
  const settled = { ...awarded, ...outcome };
  await saveOutcome(trx, outcome);
  await countGame(trx, settled, game);
  if (settled.paid !== game.paid) await noteLaterChange(trx, game.hall_id, game.settled_shift_id);
  if (game.shift_id && settled.paid > game.paid) await takeBackRefund(trx, context, game);
  if (isEnding) {
    const { jackpot, bonus } = settlement.givenBack;
    if (jackpot > 0) await returnUnclaimedJackpot(trx, context, game, jackpot);
    if (bonus > 0) await returnBonuses(trx, context, game);
  }
  return settled;
}
