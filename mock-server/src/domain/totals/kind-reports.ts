import { addDays, daysBetween, weekLabel } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import { groupBy } from '../../db/group-by';
import type { Db } from '../../db/tables';
import { totalOf, totalsByDay, type Scope } from './daily-totals';

export interface ProfitDay {
  readonly day: string;
  readonly games: number;
  readonly profit: number;
}

export function profitByDay(db: Db, scope: Scope): Promise<ProfitDay[]> {
  return totalsByDay(db, scope, ['games', 'profit']);
}

export function profitOf(days: readonly ProfitDay[]): number {
  return birr(days.reduce((total, { profit }) => total + profit, 0));
}

const A_SUNDAY = '2023-01-01';

/** Days are grouped by this number, since making a week's label for each day is far slower. */
function weeksSinceASunday(day: string): number {
  return Math.floor(daysBetween(A_SUNDAY, day) / 7);
}

/** A week that spans two months shows in each, with that month's days. */
export function profitByMonth(
  days: readonly ProfitDay[],
): AnswerOf<'multiplierProfits'>['adminsSummary'][number]['months'] {
  return groupBy(days, ({ day }) => day.slice(0, 7)).map(([month, ofMonth]) => ({
    month,
    profit: profitOf(ofMonth),
    weeks: groupBy(ofMonth, ({ day }) => weeksSinceASunday(day)).map(([weeks, ofWeek]) => ({
      week: weekLabel(addDays(A_SUNDAY, weeks * 7)),
      profit: profitOf(ofWeek),
      days: ofWeek.map(({ day, profit, games }) => ({
        date: day,
        profit: birr(profit),
        gamesCount: games,
      })),
    })),
  }));
}

export const KIND_SUMS = ['games', 'stakes', 'profit', 'prizes_paid', 'open_prizes'] as const;
type KindStats = AnswerOf<'houseStats'>['houseGamesStats'];

export async function kindStats(db: Db, scope: Scope): Promise<KindStats> {
  return kindStatsOf(await totalOf(db, scope, KIND_SUMS));
}

export function kindStatsOf(sums: Record<(typeof KIND_SUMS)[number], number>): KindStats {
  return {
    totalGames: sums.games,
    totalBettingAmount: birr(sums.stakes),
    totalPayoutToWinners: birr(sums.prizes_paid + sums.open_prizes),
    totalProfit: birr(sums.profit),
    averageProfit: birr(Math.round(sums.profit / Math.max(sums.games, 1))),
  };
}
