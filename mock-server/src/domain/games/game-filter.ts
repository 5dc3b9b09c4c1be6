import type { GameFilter } from '@bingo-hall/shared/contract';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Measure } from '../../db/measure-columns';
import type { Db, Tables } from '../../db/tables';
import { countOf } from '../../plumbing/http/lists';
import { inScope, totalOf } from '../totals/daily-totals';
import { MARKS } from '../totals/marks';

/** A list that has totals beside it leaves void games out, as the totals do. */
export type Filter = GameFilter & { readonly hasNoVoids?: boolean };

export function matching(
  db: Db,
  hallId: string,
  filter: Filter,
): SelectQueryBuilder<Tables, 'games', object> {
  const { status, mark, firstNumber, lastNumber, cashierId } = filter;
  let games = db.selectFrom('games').where(inScope({ ...filter, hallId }));
  if (mark) games = games.where(MARKS[mark].sql);
  if (status) games = games.where(sql<boolean>`status = ${sql.lit(status)}`);
  if (filter.hasNoVoids || (mark && mark !== 'void')) games = games.where('status', '<>', 'void');
  if (cashierId) games = games.where('cashier_id', '=', cashierId);
  if (firstNumber !== undefined) games = games.where('number', '>=', firstNumber);
  if (lastNumber !== undefined) games = games.where('number', '<=', lastNumber);
  return games;
}

export function isByNumber({ firstNumber, lastNumber }: GameFilter): boolean {
  return firstNumber !== undefined || lastNumber !== undefined;
}

/** The daily totals know games by day and kind, but not by status, mark, cashier or number. */
export function isInDailyTotals(filter: GameFilter): boolean {
  return !filter.status && !filter.mark && !filter.cashierId && !isByNumber(filter);
}

/** Uses the daily totals where possible, since counting rows gets slower as a hall plays more. */
export async function countGames(db: Db, hallId: string, filter: Filter): Promise<number> {
  const { status, mark, hasNoVoids } = filter;
  if ((status && mark) || isByNumber(filter) || filter.cashierId)
    return countOf(matching(db, hallId, filter));
  const sumOf = async (...names: Measure[]): Promise<number[]> => {
    const sums = await totalOf(db, { ...filter, hallId }, names);
    return names.map((name) => (hasNoVoids && name === 'void_games' ? 0 : sums[name]));
  };

  if (status === 'finished') {
    const [games = 0, open = 0] = await sumOf('games', 'open_games');
    return games - open;
  }
  const marked = mark ?? (status === 'pending' ? 'open' : status);
  const counts = await (marked ? sumOf(MARKS[marked].count) : sumOf('games', 'void_games'));
  return counts.reduce((total, count) => total + count);
}

export async function multiplierProfit(
  db: Db,
  hallId: string,
  given: GameFilter = {},
): Promise<number> {
  const filter = { ...given, gameType: 'multiplierBingo', hasNoVoids: true } as const;
  if (isInDailyTotals(filter)) {
    return (await totalOf(db, { ...filter, hallId }, ['profit'])).profit;
  }
  const { profit } = await matching(db, hallId, filter)
    .select(sql<number>`coalesce(sum(stakes - commission - paid), 0)`.as('profit'))
    .executeTakeFirstOrThrow();
  return profit;
}
