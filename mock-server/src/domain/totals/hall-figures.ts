import { addDays, weekLabel, weekOf, type Day, type DayRange } from '@bingo-hall/shared/calendar';
import type { HallOnWire } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../db/tables';
import { dayBounds } from '../../plumbing/http/lists';

const RECENT_DAYS = 30;
const PERIODS = 12;

/** How many halls' figures are read before other requests get their turn. */
export const HALLS_A_TURN = 25;

export function addUp<Name extends string>(
  rows: readonly Record<NoInfer<Name>, number>[],
  names: readonly Name[],
): Record<Name, number> {
  const sums = names.map((name) => [name, rows.reduce((sum, row) => sum + row[name], 0)]);
  return Object.fromEntries(sums) as Record<Name, number>;
}

function profitOf(rows: readonly { profit: number }[]): number {
  return birr(addUp(rows, ['profit']).profit);
}

function dailyAverageOf(rows: readonly { profit: number; days: number }[]): number {
  const { profit, days } = addUp(rows, ['profit', 'days']);
  return birr(Math.round(profit / Math.max(1, days)));
}

/** The games and commission of some halls, to be grouped as the reader needs. */
export function selectGamesAndCommission(
  db: Db,
  hallIds: readonly string[] | SelectQueryBuilder<Tables, 'accounts', { id: string }>,
  range: Partial<DayRange>,
): SelectQueryBuilder<Tables, 'daily_totals', { games: number; profit: number }> {
  return db
    .selectFrom('daily_totals')
    .select([
      sql<number>`coalesce(sum(games), 0)`.as('games'),
      sql<number>`coalesce(sum(commission), 0)`.as('profit'),
    ])
    .where('hall_id', 'in', hallIds)
    .where((eb) => eb.between('day', ...dayBounds(range)));
}

/** Newest first, as `YYYY-MM`. */
function lastMonths(today: Day): string[] {
  const [year = 0, month = 0] = today.split('-').map(Number);
  return Array.from({ length: PERIODS }, (_, back) =>
    new Date(Date.UTC(year, month - 1 - back)).toISOString().slice(0, 7),
  );
}

export function firstOfLastMonths(today: Day): Day {
  return `${lastMonths(today).at(-1) ?? ''}-01`;
}

type Figures = Pick<
  HallOnWire,
  Extract<keyof HallOnWire, `${string}Profit${string}`> | 'gamesToday' | 'statsByPeriod'
>;

/** Gives a function that has the figures of each of these halls. */
export async function readFigures(
  db: Db,
  hallIds: readonly string[],
  today: Day,
): Promise<(hallId: string) => Figures> {
  const weekStarts = Array.from({ length: PERIODS }, (_, back) =>
    addDays(weekOf(today).startDate, -7 * back),
  );
  const month = sql<string>`substr(day, 1, 7)`;
  const months = await selectGamesAndCommission(db, hallIds, {})
    .select(['hall_id', month.as('month'), sql<number>`count(distinct day)`.as('days')])
    .where('games', '>', 0)
    .groupBy(['hall_id', month])
    .execute();
  const days = await selectGamesAndCommission(db, hallIds, { startDate: weekStarts.at(-1) })
    .select(['hall_id', 'day'])
    .where('games', '>', 0)
    .groupBy(['hall_id', 'day'])
    .execute();
  const weeks = weekStarts.map((start) => ({ week: weekLabel(start), ...weekOf(start) }));
  const monthNames = lastMonths(today);
  const recentFrom = addDays(today, 1 - RECENT_DAYS);

  return (hallId) => {
    const ownDays = days
      .filter((row) => row.hall_id === hallId)
      .sort((a, b) => (a.day < b.day ? 1 : -1));
    const ownMonths = months.filter((row) => row.hall_id === hallId);
    const inMonth = (name: string) => ownMonths.filter((row) => row.month === name);
    const inDays = ({ startDate, endDate }: DayRange) =>
      ownDays.filter(({ day }) => day >= startDate && day <= endDate);
    const ofToday = ownDays.find(({ day }) => day === today);
    return {
      gamesToday: ofToday?.games ?? 0,
      todayProfit: birr(ofToday?.profit ?? 0),
      weekProfit: profitOf(inDays(weekOf(today))),
      monthProfit: profitOf(inMonth(today.slice(0, 7))),
      totalProfit: profitOf(ownMonths),
      avgMonthProfit: dailyAverageOf(inMonth(today.slice(0, 7))),
      avgAllTimeProfit: dailyAverageOf(ownMonths),
      statsByPeriod: inDays({ startDate: recentFrom, endDate: today }).map(({ day, profit }) => ({
        date: day,
        profit: birr(profit),
      })),
      last12WeeksProfits: weeks.map((each) => ({
        week: each.week,
        profit: profitOf(inDays(each)),
      })),
      last12MonthsProfits: monthNames.map((name) => ({
        month: name,
        profit: profitOf(inMonth(name)),
      })),
    };
  };
}
