import type { DayRange } from '@bingo-hall/shared/calendar';
import { sql } from 'kysely';
import type { Db, GameRow } from '../../db/tables';
import { byCursor } from '../../plumbing/http/sliced';

const GAMES_A_SLICE = 300;

const COLUMNS = [
  'day',
  'number',
  'cashier_id',
  'status',
  'stakes',
  'cards',
  'card_count',
  'winners',
  'is_unclaimed',
  'is_redraw',
] as const;

/** The part of a game that tells how its cashier ran it. */
export type GameConduct = Pick<GameRow, (typeof COLUMNS)[number]> &
  Record<'void_requests' | 'unsold_claims', number>;

export function conductOfGames(
  db: Db,
  hallId: string,
  { startDate, endDate }: DayRange,
): AsyncGenerator<GameConduct[]> {
  const countIn = (table: string) =>
    sql<number>`(select count(*) from ${sql.table(table)} where game_id = games.id)`;
  return byCursor<GameConduct>(GAMES_A_SLICE, (last, size) =>
    db
      .selectFrom('games')
      .select(COLUMNS)
      .select([
        countIn('requests').as('void_requests'),
        countIn('unsold_claims').as('unsold_claims'),
      ])
      .where('hall_id', '=', hallId)
      .where(sql<boolean>`(day, number) > (${last?.day ?? startDate}, ${last?.number ?? 0})`)
      .where('day', '<=', endDate)
      .orderBy('day')
      .orderBy('number')
      .limit(size)
      .execute(),
  );
}
