import type { GameFilter, GameRowOnWire, ParsedRequestOf } from '@bingo-hall/shared/contract';
import { sql } from 'kysely';
import type { Db, GameRow } from '../db/tables';
import { getGame } from '../games/stored-game';
import type { Call } from '../http/call';
import { countOf, dayBounds, inTurns, pageOf } from '../http/lists';
import { Refused } from '../http/refused';
import { inScope, totalOf } from './daily-totals';
import { gameRowOnWire } from './game-row';
import { MARKS } from './marks';
import type { Measure } from './measures';

type GameQuery = ParsedRequestOf<'jackpotHistory'>['query'];
type Direction = 'asc' | 'desc';

const SORT_COLUMNS = { players: 'card_count', totalBetAmount: 'stakes', status: 'status' } as const;
const ROWS_A_TURN = 100;

/** A list that has totals beside it leaves void games out, as the totals do. */
type Filter = GameFilter & { readonly hasNoVoids?: boolean };

function matching(db: Db, hallId: string, filter: Filter) {
  const { status, mark, firstNumber, lastNumber } = filter;
  let games = db.selectFrom('games').where(inScope({ ...filter, hallId }));
  if (mark) games = games.where(MARKS[mark].sql);
  if (status) games = games.where(sql<boolean>`status = ${sql.lit(status)}`);
  if (filter.hasNoVoids || (mark && mark !== 'void')) games = games.where('status', '<>', 'void');
  if (firstNumber !== undefined) games = games.where('number', '>=', firstNumber);
  if (lastNumber !== undefined) games = games.where('number', '<=', lastNumber);
  return games;
}

function isByNumber({ firstNumber, lastNumber }: GameFilter): boolean {
  return firstNumber !== undefined || lastNumber !== undefined;
}

/** Narrows the filter to what lies beyond a game, so that the index starts at the cursor. */
function beyond(last: GameRow, direction: Direction, filter: Filter): Filter {
  if (isByNumber(filter)) {
    const { firstNumber = 0, lastNumber = Infinity } = filter;
    return direction === 'asc'
      ? { ...filter, firstNumber: Math.max(firstNumber, last.number + 1) }
      : { ...filter, lastNumber: Math.min(lastNumber, last.number - 1) };
  }
  const [start, end] = dayBounds(filter);
  return direction === 'asc'
    ? { ...filter, startDate: last.day > start ? last.day : start }
    : { ...filter, endDate: last.day < end ? last.day : end };
}

/** From the daily totals wherever they can tell, since counting games grows with the hall. */
async function countGames(db: Db, hallId: string, filter: Filter): Promise<number> {
  const { status, mark, hasNoVoids } = filter;
  if ((status && mark) || isByNumber(filter)) return countOf(matching(db, hallId, filter));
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

/** The daily totals know a kind's profit by day, but not by status, mark or number. */
export async function multiplierProfit(
  db: Db,
  hallId: string,
  given: GameFilter = {},
): Promise<number> {
  const filter = { ...given, gameType: 'multiplierBingo', hasNoVoids: true } as const;
  if (!filter.status && !filter.mark && !isByNumber(filter)) {
    return (await totalOf(db, { ...filter, hallId }, ['profit'])).profit;
  }
  const { profit } = await matching(db, hallId, filter)
    .select(sql<number>`coalesce(sum(stakes - commission - paid), 0)`.as('profit'))
    .executeTakeFirstOrThrow();
  return profit;
}

async function readGames(db: Db, hallId: string, numbers: number[]): Promise<GameRowOnWire[]> {
  const games = await db
    .selectFrom('games')
    .selectAll()
    .where('hall_id', '=', hallId)
    .where('number', 'in', numbers)
    .execute();
  const rows = new Map(games.map((game) => [game.number, gameRowOnWire(game)]));
  return numbers.flatMap((number) => rows.get(number) ?? []);
}

/** `fixed` is the route's own part of the filter, which the request cannot override. */
export async function listGames(
  call: Call,
  hallId: string,
  query: GameQuery,
  fixed?: GameFilter,
): Promise<{ games: GameRowOnWire[]; total: number }> {
  const { db } = call;
  const filter = { ...query.filter, ...fixed, hasNoVoids: fixed !== undefined };
  const [field, order] = query.sort ?? ['id', 'DESC'];
  const direction = order === 'ASC' ? 'asc' : 'desc';
  const column =
    field in SORT_COLUMNS ? SORT_COLUMNS[field as keyof typeof SORT_COLUMNS] : undefined;
  if (column && query.after) throw new Refused('after: works only on a list sorted by time');

  const last = query.after ? await getGame(db, query.after, hallId) : undefined;
  let rows = matching(db, hallId, last ? beyond(last, direction, filter) : filter).select('number');
  if (last) {
    const past = sql.raw(direction === 'asc' ? '>' : '<');
    rows = rows.where(sql<boolean>`(day <> ${last.day} or number ${past} ${last.number})`);
  }
  if (column) rows = rows.orderBy(column, direction);
  // Both orders are that of time. Each lets the database use the index that the filter needs.
  if (!isByNumber(filter)) rows = rows.orderBy('day', direction);
  rows = rows.orderBy('number', direction);

  const total = query.total ?? (await countGames(db, hallId, filter));
  const numbers = (await pageOf(call, rows, query.range, total)).map(({ number }) => number);
  return {
    games: await inTurns(numbers, ROWS_A_TURN, (some) => readGames(db, hallId, some)),
    total,
  };
}
