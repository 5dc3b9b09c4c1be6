import type { DayRange } from '@bingo-hall/shared/calendar';
import { sql } from 'kysely';
import type { Db, GameRow } from '../../db/tables';
import { byCursor } from '../../plumbing/http/sliced';
import { MARKS } from '../totals/marks';

const GAMES_A_SLICE = 300;

const COLUMNS = [
  'day',
  'number',
  'cashier_id',
  'answerable_id',
  'status',
  'stakes',
  'cards',
  'card_count',
  'winners',
  'is_unclaimed',
  'is_redraw',
] as const;

/** The part of a game that tells how its cashier ran it. */
export type GameConduct = Pick<GameRow, (typeof COLUMNS)[number]>;

export function conductOfGames(
  db: Db,
  hallId: string,
  { startDate, endDate }: DayRange,
): AsyncGenerator<GameConduct[]> {
  return byCursor<GameConduct>(GAMES_A_SLICE, (last, size) =>
    db
      .selectFrom('games')
      .select(COLUMNS)
      .where('hall_id', '=', hallId)
      .where(sql<boolean>`(day, number) > (${last?.day ?? startDate}, ${last?.number ?? 0})`)
      .where('day', '<=', endDate)
      .orderBy('day')
      .orderBy('number')
      .limit(size)
      .execute(),
  );
}

/** Counts the period's requests for a void, or its claims for unsold cards, by who made them. */
export function countByCashier(
  db: Db,
  table: 'requests' | 'unsold_claims',
  hallId: string,
  { startDate, endDate }: DayRange,
): Promise<{ cashierId: string | null; count: number }[]> {
  const made = db
    .selectFrom('games')
    .innerJoin(`${table as 'requests'} as made`, 'made.game_id', 'games.id');
  return made
    .select(['made.cashier_id as cashierId', sql<number>`count(*)`.as('count')])
    .where('games.hall_id', '=', hallId)
    .where(table === 'requests' ? sql<boolean>`made.hall_id = ${hallId}` : MARKS.unsoldClaim.sql)
    .where((eb) => eb.between('day', startDate, endDate))
    .groupBy('made.cashier_id')
    .execute();
}
