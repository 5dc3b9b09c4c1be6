import type { DayRange } from '@bingo-hall/shared/calendar';
import type { GameFilter, GameRowOnWire, ParsedRequestOf } from '@bingo-hall/shared/contract';
import { sql } from 'kysely';
import type { Db } from '../db/tables';
import { getGame } from '../games/stored-game';
import type { Call } from '../http/call';
import { countOf, dayBounds, pageOf } from '../http/lists';
import { Refused } from '../http/refused';
import { inScope, totalOf } from './daily-totals';
import { gameRowOnWire } from './game-row';
import { MARKS } from './marks';

type GameQuery = ParsedRequestOf<'jackpotHistory'>['query'];

const SORT_COLUMNS = { players: 'card_count', totalBetAmount: 'stakes', status: 'status' } as const;

function within(filter: GameFilter, days: Partial<DayRange>): GameFilter {
  const [[start, end], [first, last]] = [dayBounds(filter), dayBounds(days)];
  return { ...filter, startDate: start > first ? start : first, endDate: end < last ? end : last };
}

function matching(db: Db, hallId: string, filter: GameFilter) {
  const { status, mark, firstNumber, lastNumber } = filter;
  let games = db.selectFrom('games').where(inScope({ ...filter, hallId }));
  if (mark) games = games.where(MARKS[mark].sql);
  if (status)
    games = games.where(status === 'pending' ? MARKS.open.sql : sql<boolean>`status = ${status}`);
  if (firstNumber !== undefined) games = games.where('number', '>=', firstNumber);
  if (lastNumber !== undefined) games = games.where('number', '<=', lastNumber);
  return games;
}

/** From the daily totals wherever they can tell, since counting games grows with the hall. */
async function countGames(db: Db, hallId: string, filter: GameFilter): Promise<number> {
  const { status, mark, firstNumber, lastNumber } = filter;
  if ((status && mark) || firstNumber !== undefined || lastNumber !== undefined) {
    return countOf(matching(db, hallId, filter));
  }
  const counted = mark ? MARKS[mark].count : 'games';
  const sums = await totalOf(db, { ...filter, hallId }, [counted, 'open_games']);
  if (!status) return sums[counted];
  return status === 'pending' ? sums.open_games : sums[counted] - sums.open_games;
}

/** The daily totals know a kind's profit by day, but not by status, mark or number. */
export async function multiplierProfit(
  db: Db,
  hallId: string,
  given: GameFilter = {},
): Promise<number> {
  const filter = { ...given, gameType: 'multiplierBingo' } as const;
  if ((filter.status ?? filter.mark ?? filter.firstNumber ?? filter.lastNumber) === undefined) {
    return (await totalOf(db, { ...filter, hallId }, ['profit'])).profit;
  }
  const { profit } = await matching(db, hallId, filter)
    .select(sql<number>`coalesce(sum(stakes - commission - paid), 0)`.as('profit'))
    .executeTakeFirstOrThrow();
  return profit;
}

/** `fixed` is the route's own part of the filter, which the request cannot override. */
export async function listGames(
  call: Call,
  hallId: string,
  query: GameQuery,
  fixed: GameFilter = {},
): Promise<{ games: GameRowOnWire[]; total: number }> {
  const { db } = call;
  const filter = { ...query.filter, ...fixed };
  const [field, order] = query.sort ?? ['id', 'DESC'];
  const direction = order === 'ASC' ? 'asc' : 'desc';
  const column =
    field in SORT_COLUMNS ? SORT_COLUMNS[field as keyof typeof SORT_COLUMNS] : undefined;
  if (column && query.after) throw new Refused('after: works only on a list sorted by time');

  const last = query.after ? await getGame(db, query.after, hallId) : undefined;
  // Narrowing the days too lets the index start at the cursor.
  const edge = direction === 'asc' ? { startDate: last?.day } : { endDate: last?.day };
  let rows = matching(db, hallId, within(filter, edge)).selectAll();
  if (last) {
    const past = sql.raw(direction === 'asc' ? '>' : '<');
    rows = rows.where(sql<boolean>`(day <> ${last.day} or number ${past} ${last.number})`);
  }
  if (column) rows = rows.orderBy(column, direction);
  rows = rows.orderBy('day', direction).orderBy('number', direction);

  const total = await countGames(db, hallId, filter);
  return { games: (await pageOf(call, rows, query.range, total)).map(gameRowOnWire), total };
}
