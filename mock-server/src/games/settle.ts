import type { Settlement } from '@bingo-hall/shared/plan';
import { returnBonuses } from '../bonuses/awards';
import type { GameRow, Trx } from '../db/tables';
import type { Call } from '../http/call';
import { returnUnclaimedJackpot } from '../jackpots/pool';
import { countGame } from '../reports/daily-totals';
import { outcomeOf, saveOutcome, type Outcome } from './stored-plan';

/** Stores a settlement on its game, and at the end of the game returns what nobody claimed. */
export async function saveSettlement(
  trx: Trx,
  call: Call,
  game: GameRow,
  settlement: Settlement,
): Promise<GameRow> {
  const outcome = outcomeOf(game, settlement, call.now);
  const columns = Object.keys(outcome) as (keyof Outcome)[];
  if (columns.every((column) => outcome[column] === game[column])) return game;

  const settled = { ...game, ...outcome };
  await saveOutcome(trx, outcome);
  await countGame(trx, settled, game);
  if (settled.status !== game.status) {
    const { jackpot, bonus } = settlement.givenBack;
    if (jackpot > 0) await returnUnclaimedJackpot(trx, call, game, jackpot);
    if (bonus > 0) await returnBonuses(trx, call, game);
  }
  return settled;
}
