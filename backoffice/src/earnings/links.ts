import type { Days } from '../calendar';
import { gamesLink } from '../games/links';
import { pageLink } from '../ui';
import type { Line } from './sum-rows';

/** The pages of a hall that lie behind the lines of its sums. */
export function linksBehind(days: Days): Partial<Record<Line, string>> {
  const [daily, wallet, shifts] = ['daily', 'wallet', 'shifts'].map((page) => pageLink(page, days));
  return {
    ...{ hallShare: daily, taxOwed: daily, creditCost: wallet, bought: wallet },
    ...{ expenses: shifts, shortages: shifts },
    bonuses: gamesLink({ ...days, mark: 'bonus' }),
    freeGames: gamesLink({ ...days, mark: 'free' }),
    voidCommission: gamesLink({ ...days, mark: 'void' }),
  };
}
