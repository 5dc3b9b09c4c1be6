import type { Santim } from '@bingo-hall/shared/money';
import type { Db, GameRow, Trx } from '../db/tables';

export interface DayTotal {
  readonly day: string;
  readonly games: number;
  readonly stakes: Santim;
  readonly commission: Santim;
}

/** Kept as games start, so that no report has to add up a hall's whole history. */
export async function countGame(trx: Trx, game: GameRow): Promise<void> {
  const { hall_id, day, kind, stakes, commission } = game;
  await trx
    .insertInto('daily_totals')
    .values({ hall_id, day, kind, games: 1, stakes, commission })
    .onConflict((conflict) =>
      conflict.columns(['hall_id', 'day', 'kind']).doUpdateSet((eb) => ({
        games: eb('daily_totals.games', '+', 1),
        stakes: eb('daily_totals.stakes', '+', stakes),
        commission: eb('daily_totals.commission', '+', commission),
      })),
    )
    .execute();
}

/** Newest day first. */
export function totalsByDay(db: Db, hallId: string): Promise<DayTotal[]> {
  return db
    .selectFrom('daily_totals')
    .select(({ fn }) => [
      'day',
      fn.sum<number>('games').as('games'),
      fn.sum<Santim>('stakes').as('stakes'),
      fn.sum<Santim>('commission').as('commission'),
    ])
    .where('hall_id', '=', hallId)
    .groupBy('day')
    .orderBy('day', 'desc')
    .execute();
}
