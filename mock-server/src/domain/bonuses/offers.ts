import { isBonusOpen, offerOf } from '@bingo-hall/shared/bonuses';
import { addisDay } from '@bingo-hall/shared/calendar';
import { fromBirr, santim } from '@bingo-hall/shared/money';
import type { OpenOffer } from '@bingo-hall/shared/plan';
import type { Db } from '../../db/tables';
import { totalOf } from '../totals/daily-totals';
import { netProfitOf } from '../totals/profit-table';
import { listBonuses, listPresets } from './stored-bonuses';

/** The bonuses that a game starting now would get, given the cards and the bet. */
export async function openOffers(db: Db, hallId: string, now: Date): Promise<OpenOffer[]> {
  const [allPresets, bonuses] = await Promise.all([
    listPresets(db, hallId),
    listBonuses(db, hallId, now),
  ]);
  const presets = allPresets.filter(({ isActive }) => isActive);
  if (bonuses.length === 0) return presets;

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
  const offers = bonuses.flatMap((bonus) => {
    const poolLeft = fromBirr(bonus.remainingBonusPool ?? 0);
    const isOpen = isBonusOpen(bonus, { ...hall, poolLeft, awardsToday: bonus.distributedCount });
    return isOpen ? { id: bonus.id, ...offerOf(bonus, poolLeft) } : [];
  });
  return [...offers, ...presets];
}
