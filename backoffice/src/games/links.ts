import type { GameFilter } from '@bingo-hall/shared/contract';
import type { MoneyTotal } from '@bingo-hall/shared/reports';
import { canUse } from '../providers';
import { pageLink } from '../ui';

/** Which of a day's games make up each total. */
export const GAMES_BEHIND: Partial<Record<MoneyTotal, GameFilter>> = {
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

/** A backend that keeps no records of games cannot filter them either. */
export function canFilterGames(): boolean {
  return canUse('gameRecord');
}

/** The address of the games behind a total. It is empty where they cannot be filtered. */
export function gamesLink(filter: GameFilter): string {
  return canFilterGames() ? pageLink('games', filter) : '';
}
