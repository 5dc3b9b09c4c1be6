import type { Days } from '../calendar';
import { gamesLink, linkBehind } from '../games/links';
import { pageLink } from '../ui';
import type { Line } from './sum-rows';

/** The pages of a hall that lie behind the lines of its sums. */
export function linksBehind(days: Days): Partial<Record<Line, string>> {
  const wallet = pageLink('wallet', days);
  return {
    hallShare: pageLink('daily', days),
    creditCost: wallet,
    bought: wallet,
    expenses: pageLink('earnings', { ...days, view: 'expenses' }),
    shortages: pageLink('earnings', { ...days, view: 'shortages' }),
    taxWithheld: linkBehind('taxWithheld', days),
    taxOwed: linkBehind('taxOwed', days),
    bonuses: gamesLink({ ...days, mark: 'bonus' }),
    freeGames: gamesLink({ ...days, mark: 'free' }),
    voidCommission: gamesLink({ ...days, mark: 'void' }),
  };
}
