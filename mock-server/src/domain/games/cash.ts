import { sql, type RawBuilder } from 'kysely';
import type { Db, GameRow } from '../../db/tables';
import { MARKS } from '../totals/marks';

// The cash that games moved. Unlike the daily totals, it still counts a game that was made void.

export interface GameCash {
  readonly games: number;
  readonly stakes: number;
  readonly prizes: number;
  /** The part of `prizes` that stayed in the till. */
  readonly tax: number;
}

function cashOf(db: Db, condition: RawBuilder<boolean>): Promise<GameCash> {
  return db
    .selectFrom('games')
    .select([
      sql<number>`count(*)`.as('games'),
      sql<number>`coalesce(sum(stakes), 0)`.as('stakes'),
      sql<number>`coalesce(sum(paid), 0)`.as('prizes'),
      sql<number>`coalesce(sum(tax_withheld), 0)`.as('tax'),
    ])
    .where(condition)
    .executeTakeFirstOrThrow();
}

/** The stakes of the games that a shift started, and the prizes of those that it settled. */
export function cashOfShift(db: Db, shiftId: string): Promise<GameCash> {
  return cashOfShifts(db, [shiftId]);
}

export async function cashOfShifts(db: Db, shiftIds: readonly string[]): Promise<GameCash> {
  // The empty id keeps the list from being empty.
  const ids = sql.join([...shiftIds, '']);
  const started = await cashOf(db, sql`shift_id in (${ids})`);
  const { prizes, tax } = await cashOf(db, sql`settled_shift_id in (${ids})`);
  return { ...started, prizes, tax };
}

export function cashOfVoids(db: Db, hallId: string, upToNumber: number): Promise<GameCash> {
  // The sum keeps SQLite on the index of void games, and off that of every game's number.
  return cashOf(db, sql`hall_id = ${hallId} and ${MARKS.void.sql} and number + 0 <= ${upToNumber}`);
}

export function openGamesWithWinners(
  db: Db,
  hallId: string,
): Promise<Pick<GameRow, 'id' | 'number' | 'paid' | 'tax_withheld'>[]> {
  return db
    .selectFrom('games')
    .select(['id', 'number', 'paid', 'tax_withheld'])
    .where('hall_id', '=', hallId)
    .where(MARKS.open.sql)
    .where('winners', '<>', '[]')
    .orderBy('day')
    .orderBy('number')
    .execute();
}
