import { KINDS, reportedProfit } from '@bingo-hall/shared/games';
import { givenBackBy } from '@bingo-hall/shared/plan';
import { measuresFrom, NO_MEASURES, type Measures } from '../../db/measure-columns';
import type { GameRow, Trx } from '../../db/tables';
import { addToDay } from '../totals/daily-totals';
import type { Sums } from '../totals/profit-table';
import { payoutOf } from './stored-game';

/** What one game adds to its day, as it stands now. */
export function measuresOf(game: GameRow): Measures {
  if (game.status === 'void')
    return { ...NO_MEASURES, void_games: 1, void_commission: game.commission };
  const isOpen = game.status === 'pending';
  const isUnclaimed = game.is_unclaimed === 1;
  const givenBack = givenBackBy(game, isUnclaimed);
  const isPrizeFromPool = KINDS[game.kind].paysJackpot && !isUnclaimed;
  const bonus = game.bonus - givenBack.bonus;
  const owed = game.house_win ? 0 : payoutOf(game);

  return {
    games: 1,
    stakes: game.stakes,
    commission: game.commission,
    profit: reportedProfit({ ...game, houseWin: game.house_win === 1 }),
    sponsor: game.is_free ? game.commission : 0,
    bonus,
    // A jackpot game's own stakes only pass through the pool, unless nobody claims them.
    pool_in: isPrizeFromPool ? 0 : game.to_pool,
    pool_out: isPrizeFromPool ? game.prize - game.to_pool : 0,
    prizes_paid: isOpen ? 0 : game.paid,
    open_prizes: isOpen ? owed : 0,
    unclaimed_prizes: isUnclaimed ? owed - givenBack.jackpot - givenBack.bonus : 0,
    tax_withheld: isOpen ? 0 : game.tax_withheld,
    tax_owed: game.tax_owed,
    open_games: Number(isOpen),
    unclaimed_games: game.is_unclaimed,
    redraws: game.is_redraw,
    withdrawn_wins: game.has_withdrawn_win,
    late_wins: game.has_late_win,
    claims_after_end: game.has_claim_after_end,
    unsold_claims: game.has_unsold_claim,
    offline_games: game.is_offline,
    free_games: game.is_free,
    free_stakes: game.is_free ? game.stakes : 0,
    bonus_games: Number(bonus > 0),
    void_games: 0,
    void_commission: 0,
  };
}

/** The same, with its profit also under the column that the daily table gives its kind. */
export function sumsOf(game: GameRow): Sums {
  const measures = measuresOf(game);
  const { profitColumn } = KINDS[game.kind];
  return {
    ...measures,
    house_profit: profitColumn === 'house' ? measures.profit : 0,
    multiplier_profit: profitColumn === 'multiplier' ? measures.profit : 0,
  };
}

/** Kept in each game's own transactions, so that no report has to read a hall's games. */
export async function countGame(trx: Trx, game: GameRow, before?: GameRow): Promise<void> {
  const now = measuresOf(game);
  const then = before ? measuresOf(before) : NO_MEASURES;
  const { hall_id, day, kind } = game;
  await addToDay(trx, { hall_id, day, kind, ...measuresFrom((name) => now[name] - then[name]) });
}
