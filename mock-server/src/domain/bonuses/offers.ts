import { isBonusOpen, offerOf } from '@bingo-hall/shared/bonuses';
import { addisDay } from '@bingo-hall/shared/calendar';
import { fromBirr, santim } from '@bingo-hall/shared/money';
import type { OpenOffer, OpenWinOffer } from '@bingo-hall/shared/plan';
import type { Db } from '../../db/tables';
import { totalOf } from '../totals/daily-totals';
import { netProfitOf } from '../totals/profit-table';
import { listBonuses, listPresets } from './stored-bonuses';

export interface OpenOffers {
  readonly bonuses: OpenOffer[];
  /** Those that also depend on how the game is won. Undefined when there are none. */
  readonly winOffers?: OpenWinOffer[];
}

const dependsOnWin = ({ withinCalls, pattern }: OpenWinOffer): boolean =>
  withinCalls !== undefined || pattern !== undefined;

/** The bonuses that a game starting now would get, given the cards and the bet. */
export async function openOffers(db: Db, hallId: string, now: Date): Promise<OpenOffers> {
  const [allPresets, bonuses] = await Promise.all([
    listPresets(db, hallId),
    listBonuses(db, hallId, now),
  ]);
  const presets = allPresets.filter(({ isActive }) => isActive);
  if (bonuses.length === 0) return { bonuses: presets };

  const today = addisDay(now);
  const sums = await totalOf(db, { hallId, startDate: today, endDate: today }, [
    'games',
    'void_games',
    'profit',
    'house_profit',
    'sponsor',
    'bonus',
  ]);
  // Void games are counted too, or an every-Nth-game bonus would be paid again after a void.
  const gamesToday = sums.games + sums.void_games;
  const hall = { now, gamesToday, netProfitToday: santim(netProfitOf(sums)) };
  const offers = bonuses.flatMap((bonus): OpenWinOffer | [] => {
    const poolLeft = fromBirr(bonus.remainingBonusPool ?? 0);
    const isOpen = isBonusOpen(bonus, { ...hall, poolLeft, awardsToday: bonus.distributedCount });
    const { id, winWithinCalls: withinCalls, winShape: pattern } = bonus;
    return isOpen ? { id, withinCalls, pattern, ...offerOf(bonus, poolLeft) } : [];
  });
  const winOffers = offers.filter(dependsOnWin);
  return {
    bonuses: [...offers.filter((offer) => !dependsOnWin(offer)), ...presets],
    winOffers: winOffers.length > 0 ? winOffers : undefined,
  };
}
