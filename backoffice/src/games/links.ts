import type { GameFilter } from '@bingo-hall/shared/contract';
import type { MoneyTotal } from '@bingo-hall/shared/reports';
import { canUse } from '../providers';
import { pageLink } from '../ui';

/** Which of a day's games make up each total. */
const GAMES_BEHIND: Partial<Record<MoneyTotal, GameFilter>> = {
  regularProfit: { gameType: 'other' },
  multiplierProfit: { gameType: 'multiplierBingo' },
  houseSponsor: { mark: 'free' },
  totalBonus: { mark: 'bonus' },
  netProfit: { gameType: 'notHouse' },
  houseProfit: { gameType: 'house' },
  jackpotSetAside: { gameType: 'other' },
  jackpotPaid: { gameType: 'jackpot' },
  openPrizes: { mark: 'open' },
  unclaimedPrizes: { mark: 'unclaimed' },
};

/** These can be a loss. */
export const PROFITS: readonly MoneyTotal[] = [
  'multiplierProfit',
  'netProfit',
  'houseProfit',
  'hallShare',
  'tillCash',
];

/** The list of games always has a column for these. */
export const LISTED_TOTALS: readonly MoneyTotal[] = [
  'stakes',
  'commission',
  'totalBonus',
  'prizesPaid',
];

/** A backend that keeps no records of games cannot filter them either. */
export function canFilterGames(): boolean {
  return canUse('gameRecord');
}

/** The address of some games. It is empty where they cannot be filtered. */
export function gamesLink(filter: GameFilter): string {
  return canFilterGames() ? pageLink('games', filter) : '';
}

/** The games that make up a total, with a column that adds up to it. */
export function linkBehind(name: MoneyTotal, filter: GameFilter): string {
  const view = LISTED_TOTALS.includes(name) ? undefined : name;
  return canFilterGames() ? pageLink('games', { ...filter, ...GAMES_BEHIND[name], view }) : '';
}
