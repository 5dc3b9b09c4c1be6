import type { AnswerOf } from '@bingo-hall/shared/contract';
import { addBirr } from '../numbers';

export interface MultiplierPeriod {
  /** `YYYY-MM` or `YYYY-Www`. */
  readonly _id: string;
  readonly startDate: string;
  readonly endDate: string;
  readonly games: number;
  readonly profit: number;
}

/** The server splits a week that spans two months; here it is whole again. */
export function multiplierPeriods(
  { adminsSummary }: AnswerOf<'multiplierProfits'>,
  by: 'month' | 'week',
): MultiplierPeriod[] {
  const days = adminsSummary
    .flatMap(({ months }) => months)
    .flatMap(({ month, weeks }) =>
      weeks.flatMap(({ week, days }) => days.map((day) => ({ ...day, month, week }))),
    );
  const periods = new Map<string, MultiplierPeriod>();
  for (const { date, profit, gamesCount, [by]: _id } of days) {
    const later = periods.get(_id);
    periods.set(_id, {
      _id,
      startDate: date,
      endDate: later?.endDate ?? date,
      games: gamesCount + (later?.games ?? 0),
      profit: addBirr([profit, later?.profit ?? 0]),
    });
  }
  return [...periods.values()];
}
