import { addDays, addisDay, weekLabel, type Day } from '@bingo-hall/shared/calendar';
import type { HallOnWire } from '@bingo-hall/shared/contract';
import { dayOf } from '../api/base-api/lists';
import type { Period, ProfitDay } from './periods';

const WEEKS_IN_A_YEAR = 53;

/** The base API has no profits by range of days. Each hall's row holds its last days, weeks and months. */
export function profitsInRows(halls: readonly HallOnWire[], by: Period): ProfitDay[] {
  const today = addisDay(new Date());
  const dayInWeek = new Map<string, Day>();
  for (let back = 0; back < WEEKS_IN_A_YEAR; back++) {
    const day = addDays(today, -7 * back);
    dayInWeek.set(weekLabel(day), day);
  }
  return halls.flatMap((hall): ProfitDay[] => {
    if (by === 'day')
      return hall.statsByPeriod.map(({ date, profit }) => ({ date: dayOf(date), profit }));
    if (by !== 'week')
      return hall.last12MonthsProfits.map(({ month, profit }) => ({
        date: dayOf(`${month}-01`),
        profit,
      }));
    return hall.last12WeeksProfits.map(({ week, profit }) => ({
      date: dayInWeek.get(week) ?? dayOf(week),
      profit,
    }));
  });
}
