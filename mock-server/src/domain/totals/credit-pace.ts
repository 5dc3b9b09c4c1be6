import { addDays, daysBetween, type Day } from '@bingo-hall/shared/calendar';
import { PACE_DAYS } from '@bingo-hall/shared/network';
import { sql } from 'kysely';
import type { Db } from '../../db/tables';
import { selectGamesAndCommission } from './hall-figures';

/** Gives the days that a wallet lasts, or undefined for a hall that has used no credit lately. */
export type DaysLeft = (hallId: string, wallet: number) => number | undefined;

/** A hall's pace is its commission a day, from its first game of the last week up to today. */
export async function readCreditPace(
  db: Db,
  hallIds: Parameters<typeof selectGamesAndCommission>[1],
  today: Day,
): Promise<DaysLeft> {
  const week = await selectGamesAndCommission(db, hallIds, {
    startDate: addDays(today, 1 - PACE_DAYS),
    endDate: today,
  })
    .select(['hall_id', sql<string>`min(day)`.as('first_day')])
    .where('commission', '>', 0)
    .groupBy('hall_id')
    .execute();
  const paces = new Map(
    week.map((row) => [row.hall_id, row.profit / (daysBetween(row.first_day, today) + 1)]),
  );
  return (hallId, wallet) => {
    const pace = paces.get(hallId);
    return pace === undefined ? undefined : wallet / pace;
  };
}

export function downToTenths(days: number): number {
  return Math.floor(days * 10) / 10;
}
