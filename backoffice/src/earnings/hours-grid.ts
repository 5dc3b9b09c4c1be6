import { DAY_PERIODS, hoursOf } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';

/** The hall's share of an average day on which it played. Undefined where no game started. */
type Average = number | undefined;

export interface HoursGrid {
  /** The hours with a game, in a day that begins at 06:00. */
  readonly rows: { hour: number; byWeekday: Average[]; ofAllDays: Average }[];
  readonly byWeekday: Average[];
  readonly ofAllDays: Average;
}

/** Averages, since a month has five of some weekdays and four of the others. */
export function hoursGrid({ hours, daysPlayed }: AnswerOf<'earningHours'>): HoursGrid {
  const allDays = daysPlayed.reduce((total, days) => total + days, 0);
  const average = (cells: typeof hours, days: number): Average =>
    cells.length === 0 ? undefined : cells.reduce((sum, cell) => sum + cell.hallShare, 0) / days;
  const averages = (cells: typeof hours): Omit<HoursGrid, 'rows'> => ({
    byWeekday: daysPlayed.map((days, weekday) => {
      const ofWeekday = cells.filter((cell) => cell.weekday === weekday);
      return average(ofWeekday, days);
    }),
    ofAllDays: average(cells, allDays),
  });
  const rows = DAY_PERIODS.flatMap(hoursOf).map((hour) => ({
    hour,
    ...averages(hours.filter((cell) => cell.hour === hour)),
  }));
  return { rows: rows.filter(({ ofAllDays }) => ofAllDays !== undefined), ...averages(hours) };
}

export function indexOfBest(averages: readonly Average[]): number {
  return averages.indexOf(Math.max(...averages.map((each) => each ?? -Infinity)));
}
