import type { GameFilter } from '@bingo-hall/shared/contract';
import type { MoneyTotal } from '@bingo-hall/shared/reports';
import { isBase } from '../providers/backends';
import { RESOURCES } from '../providers/sources';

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

/** The address of the games behind a total. Like a game's own, it is empty on the base API, which has no such page. */
export function gamesLink(filter: GameFilter): string {
  if (isBase()) return '';
  const given = Object.entries(filter).flatMap(
    ([name, value]: [string, string | number | undefined]) =>
      value === undefined ? [] : [[name, String(value)]],
  );
  return `/${RESOURCES.games}?${new URLSearchParams(given).toString()}`;
}

/** `id` is a record's id, which names its deployment. */
export function gameLink({ id }: { readonly id: string }): string {
  return isBase() ? '' : `/${RESOURCES.games}/${id}/show`;
}
