import type { GameFilter, GameRowOnWire, ParsedRequestOf } from '@bingo-hall/shared/contract';
import { fieldRefusal } from '@bingo-hall/shared/refusals';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db, GameRow, Tables } from '../../db/tables';
import { countOf, dayBounds, pageOf, setContentRange } from '../../plumbing/http/lists';
import { Refused } from '../../plumbing/http/refused';
import { byCursor, inSlices, Sliced, type List } from '../../plumbing/http/sliced';
import type { RequestContext } from '../context/context';
import { namerFor } from '../staff/cashiers';
import { isKindGroup } from '../totals/daily-totals';
import { countGames, isByNumber, matching, type Filter } from './game-filter';
import { gameRowOnWire } from './game-row';
import { getGame } from './stored-game';

type GameQuery = ParsedRequestOf<'jackpotHistory'>['query'];
type GamePosition = Pick<GameRow, 'day' | 'number'>;

const SORT_COLUMNS = { players: 'card_count', totalBetAmount: 'stakes', status: 'status' } as const;
type SortColumn = (typeof SORT_COLUMNS)[keyof typeof SORT_COLUMNS];

const GAMES_A_SLICE = 50;
const GAMES_A_SUM = 200;
const NUMBERS_A_SLICE = 500;

/** Which of a hall's games are listed, and which way time runs. */
interface Listing {
  readonly db: Db;
  readonly hallId: string;
  readonly filter: Filter;
  readonly direction: 'asc' | 'desc';
}

/**
 * Numbers give the true order even after a wrong clock. Going by day first, as the other lists do,
 * lets the database use the index that their filter needs.
 */
function isInNumberOrder(filter: Filter): boolean {
  const { startDate, endDate, gameType = 'other', status, mark, cashierId } = filter;
  return (
    isByNumber(filter) ||
    (isKindGroup(gameType) && !(startDate ?? endDate ?? status ?? mark ?? cashierId))
  );
}

/** Narrows the filter to what lies beyond a game, so that the index starts at the cursor. */
function beyond(last: GamePosition, { direction, filter }: Listing): Filter {
  if (isInNumberOrder(filter)) {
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

/** The numbers of the games that follow `last`, in the order of time. */
function byTime(
  listing: Listing,
  last: GamePosition | undefined,
): SelectQueryBuilder<Tables, 'games', Pick<GameRow, 'number'>> {
  const { db, hallId, filter, direction } = listing;
  let games = matching(db, hallId, last ? beyond(last, listing) : filter).select('number');
  if (isInNumberOrder(filter)) return games.orderBy('number', direction);
  if (last) {
    const past = sql.raw(direction === 'asc' ? '>' : '<');
    games = games.where(sql<boolean>`(day <> ${last.day} or number ${past} ${last.number})`);
  }
  return games.orderBy('day', direction).orderBy('number', direction);
}

async function readGames({ db, hallId }: Listing, numbers: number[]): Promise<GameRowOnWire[]> {
  if (numbers.length === 0) return [];
  const games = await db
    .selectFrom('games')
    .selectAll()
    .where('hall_id', '=', hallId)
    .where('number', 'in', numbers)
    .execute();
  const cashierOf = await namerFor(db, games);
  const rows = new Map(
    games.map((game) => [
      game.number,
      { ...gameRowOnWire(game), cashier: cashierOf(game.cashier_id) },
    ]),
  );
  return numbers.flatMap((number) => rows.get(number) ?? []);
}

function gamesNumbered(listing: Listing, numbers: number[]): AsyncGenerator<GameRowOnWire[]> {
  return inSlices(numbers, GAMES_A_SLICE, (some) => readGames(listing, some));
}

async function* everyGame(listing: Listing, after?: GamePosition): AsyncGenerator<GameRowOnWire[]> {
  const places = byCursor<GamePosition>(GAMES_A_SLICE, (last = after, size) =>
    byTime(listing, last).select('day').limit(size).execute(),
  );
  for await (const some of places)
    yield await readGames(
      listing,
      some.map(({ number }) => number),
    );
}

/** The games that match, a slice at a time, for code that adds them up. */
export function gamesMatching(db: Db, hallId: string, filter: Filter): AsyncGenerator<GameRow[]> {
  const listing: Listing = { db, hallId, filter, direction: 'asc' };
  return byCursor<GameRow>(GAMES_A_SUM, (last, size) =>
    byTime(listing, last).clearSelect().selectAll().limit(size).execute(),
  );
}

/** No index has these orders, so the database would sort a hall's whole history in one go. */
async function* sortedBy(
  column: SortColumn,
  listing: Listing,
  [first, last]: readonly [number, number],
): AsyncGenerator<GameRowOnWire[]> {
  const numbersByValue = new Map<string | number, number[]>();
  const places = byCursor<GamePosition & { value: string | number }>(
    NUMBERS_A_SLICE,
    (before, size) =>
      byTime(listing, before)
        .select(['day', `${column} as value`])
        .limit(size)
        .execute(),
  );
  for await (const some of places) {
    for (const { value, number } of some) {
      const numbers = numbersByValue.get(value) ?? [];
      if (numbers.length <= last) numbers.push(number);
      numbersByValue.set(value, numbers);
    }
    yield [];
  }
  const sign = listing.direction === 'asc' ? 1 : -1;
  const groups = [...numbersByValue].sort(([a], [b]) => (a < b ? -sign : sign));
  const inOrder = ([] as number[]).concat(...groups.map(([, numbers]) => numbers));
  yield* gamesNumbered(listing, inOrder.slice(first, last + 1));
}

export function isSortedByTime({ sort }: GameQuery): boolean {
  return !(sort && sort[0] in SORT_COLUMNS);
}

/** `fixed` is the route's own part of the filter, which the request cannot override. */
export async function listGames(
  context: RequestContext,
  hallId: string,
  query: GameQuery,
  fixed?: GameFilter,
): Promise<{ games: List<GameRowOnWire>; total: number }> {
  const { db } = context;
  const filter = { ...query.filter, ...fixed, hasNoVoids: fixed !== undefined };
  const [field, order] = query.sort ?? ['id', 'DESC'];
  const listing: Listing = { db, hallId, filter, direction: order === 'ASC' ? 'asc' : 'desc' };
  const total = query.total ?? (await countGames(db, hallId, filter));

  if (!isSortedByTime(query)) {
    if (query.after) throw new Refused(fieldRefusal('after', 'cursorNeedsTime'));
    const [first, last] = query.range ?? [0, Infinity];
    setContentRange(context, first, Math.min(last + 1, total) - first, total);
    const column = SORT_COLUMNS[field as keyof typeof SORT_COLUMNS];
    return { games: new Sliced(sortedBy(column, listing, [first, last])), total };
  }

  const after = query.after ? await getGame(db, query.after, hallId) : undefined;
  const rows = byTime(listing, after);
  if (!query.range) {
    setContentRange(
      context,
      0,
      after ? await countOf(rows.clearSelect().clearOrderBy()) : total,
      total,
    );
    return { games: new Sliced(everyGame(listing, after)), total };
  }
  const numbers = (await pageOf(context, rows, query.range, total)).map(({ number }) => number);
  if (numbers.length <= GAMES_A_SLICE) return { games: await readGames(listing, numbers), total };
  return { games: new Sliced(gamesNumbered(listing, numbers)), total };
}
