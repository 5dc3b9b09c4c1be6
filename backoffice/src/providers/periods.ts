import { addDays, ethiopianMonthOf, weekOf, type Day } from '@bingo-hall/shared/calendar';
import { addBirr, addKnown } from '../numbers';

export interface Takings {
  /** The base API gives neither this nor the stakes. */
  readonly games?: number;
  readonly stakes?: number;
  readonly profit: number;
}

export interface ProfitDay extends Takings {
  readonly date: Day;
}

/** `date` is its first day. */
export type ProfitPeriod = ProfitDay & { readonly id: string; readonly _id: string };

const START_OF = {
  day: (day: Day): Day => day,
  week: (day: Day): Day => weekOf(day).startDate,
  ethiopian: (day: Day): Day => ethiopianMonthOf(day).startDate,
  gregorian: (day: Day): Day => `${day.slice(0, 8)}01`,
};

/** A month is named by its calendar. */
export type Period = keyof typeof START_OF;

export function addTakings(takings: readonly Takings[]): Takings {
  return {
    games: addKnown(takings.map(({ games }) => games)),
    stakes: addKnown(takings.map(({ stakes }) => stakes)),
    profit: addBirr(takings.map(({ profit }) => profit)),
  };
}

/** Newest first. A period without games between two others is kept, so that a chart shows the gap. */
export function profitPeriods(days: readonly ProfitDay[], by: Period): ProfitPeriod[] {
  const startOf = START_OF[by];
  const daysIn = new Map<Day, ProfitDay[]>();
  for (const day of days) {
    const start = startOf(day.date);
    daysIn.set(start, [...(daysIn.get(start) ?? []), day]);
  }
  const starts = [...daysIn.keys()].sort();
  const { games, stakes } = addTakings(days);
  const nothing = { games: games && 0, stakes: stakes && 0, profit: 0 };
  const periods: ProfitPeriod[] = [];
  for (
    let date = starts.at(-1);
    date && date >= (starts[0] ?? date);
    date = startOf(addDays(date, -1))
  )
    periods.push({ id: date, _id: date, date, ...addTakings(daysIn.get(date) ?? [nothing]) });
  return periods;
}

/** The first day of the `count` periods that end with today's. */
export function startOfLast(count: number, by: Period, today: Day): Day {
  const start = START_OF[by](today);
  return count > 1 ? startOfLast(count - 1, by, addDays(start, -1)) : start;
}
