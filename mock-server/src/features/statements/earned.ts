import { HALL_SUMS, resultOf, type SumLines } from '@bingo-hall/shared/statements';
import type { Measures } from '../../db/measure-columns';
import { hallShareOf } from '../../domain/totals/profit-table';

type Earnings = SumLines<typeof HALL_SUMS.earnings>;
type Costs = Pick<Earnings, 'creditCost'> & Partial<Pick<Earnings, 'expenses' | 'shortages'>>;

/** In santim. */
export function earnedFrom(games: Measures, costs: Costs): Earnings {
  const { creditCost, expenses = 0, shortages = 0 } = costs;
  const hallShare = hallShareOf(games);
  const terms = { hallShare, creditCost, expenses, shortages, taxOwed: games.tax_owed };
  return { ...terms, earned: resultOf(HALL_SUMS.earnings, terms) };
}
