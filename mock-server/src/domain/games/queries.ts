import { OPEN_GAMES_LISTED } from '@bingo-hall/shared/contract';
import { kindsWith } from '@bingo-hall/shared/games';
import { sql, type RawBuilder } from 'kysely';
import { compiledOnce } from '../../db/compiled';
import type { Db, GameRow } from '../../db/tables';
import { byCursor } from '../../plumbing/http/sliced';
import { kindList } from '../totals/daily-totals';
import { MARKS } from '../totals/marks';

// What the other folders need to ask of the `games` table, which only this folder queries.

const GAMES_AT_ONCE = 500;

/** Newest first, over the halls that meet `isListed`, a condition on the table `accounts`. */
export async function latestGames(
  db: Db,
  isListed: RawBuilder<boolean>,
  count: number,
): Promise<(GameRow & { username: string })[]> {
  // Goes through the halls that played last, until one has nothing newer than the games found.
  const newest = await db
    .selectFrom('accounts')
    .innerJoin('halls', 'halls.account_id', 'accounts.id')
    .innerJoin('games', (join) =>
      join.onRef('games.hall_id', '=', 'accounts.id').onRef('games.number', '=', 'games_started'),
    )
    .select(['accounts.id', 'username', 'games_started', 'games.created_at'])
    .where(isListed)
    .orderBy('games.created_at', 'desc')
    .limit(count)
    .execute();

  let games: (GameRow & { username: string })[] = [];
  for (const { id, username, games_started, created_at } of newest) {
    const oldest = games[count - 1]?.created_at ?? '';
    if (created_at <= oldest) break;
    const own = await db
      .selectFrom('games')
      .selectAll()
      .where('hall_id', '=', id)
      .where('number', '>', games_started - count)
      .where('created_at', '>', oldest)
      .orderBy('number', 'desc')
      .execute();
    games = [...games, ...own.map((game) => ({ ...game, username }))]
      .sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at))
      .slice(0, count);
  }
  return games;
}

export function latestGamesOfHall(db: Db, hallId: string, count: number): Promise<GameRow[]> {
  return db
    .selectFrom('games')
    .selectAll()
    .where('hall_id', '=', hallId)
    .orderBy('number', 'desc')
    .limit(count)
    .execute();
}

const selectOpenGames = compiledOnce((db, { hallId }: { hallId: string }) =>
  db
    .selectFrom('games')
    .selectAll()
    .where('hall_id', '=', hallId)
    .where(MARKS.open.sql)
    .orderBy('day', 'desc')
    .orderBy('number', 'desc')
    .limit(OPEN_GAMES_LISTED),
);

/** Newest first. */
export function openGamesOf(db: Db, hallId: string): Promise<GameRow[]> {
  return selectOpenGames(db, { hallId });
}

const selectOutcomes = compiledOnce((db, of: { hallId: string; after: number }) =>
  db
    .selectFrom('games')
    .select(['id', 'number', 'status', 'winners', 'created_at', 'ended_at'])
    .where('hall_id', '=', of.hallId)
    .where('number', '>', of.after)
    .orderBy('number', 'desc'),
);

export type GameOutcome = Awaited<ReturnType<typeof selectOutcomes>>[number];

/** Of the games whose numbers are above `after`, newest first. */
export function outcomesAfter(db: Db, hallId: string, after: number): Promise<GameOutcome[]> {
  return selectOutcomes(db, { hallId, after });
}

/** Oldest first, in batches, so that memory does not grow with the hall. */
export function allGamesOfHall(
  db: Db,
  hallId: string,
  condition: RawBuilder<boolean> = sql`1 = 1`,
): AsyncGenerator<GameRow[]> {
  const games = db
    .selectFrom('games')
    .selectAll()
    .where('hall_id', '=', hallId)
    .where(condition)
    .orderBy('number');
  return byCursor<GameRow>(GAMES_AT_ONCE, (last, size) =>
    games
      .where('number', '>', last?.number ?? 0)
      .limit(size)
      .execute(),
  );
}

/** The same, of those that have a tax or an amount of one. */
export function taxedGamesOfHall(db: Db, hallId: string): AsyncGenerator<GameRow[]> {
  return allGamesOfHall(db, hallId, sql`(taxes is not null or tax_withheld <> 0 or tax_owed <> 0)`);
}

export async function hasPlayedWithDeck(db: Db, hallId: string, deckId: string): Promise<boolean> {
  const game = await db
    .selectFrom('games')
    .select('id')
    .where('hall_id', '=', hallId)
    .where('deck_id', '=', deckId)
    .limit(1)
    .executeTakeFirst();
  return game !== undefined;
}

export function openJackpotGamesAfter(
  db: Db,
  game: GameRow,
): Promise<Pick<GameRow, 'id' | 'prize' | 'to_pool' | 'pool_owed'>[]> {
  return db
    .selectFrom('games')
    .select(['id', 'prize', 'to_pool', 'pool_owed'])
    .where('hall_id', '=', game.hall_id)
    .where(MARKS.open.sql)
    .where(sql<boolean>`kind in (${sql.raw(kindList(kindsWith('paysJackpot')))})`)
    .where('number', '>', game.number)
    .orderBy('number')
    .execute();
}

/** For another table's query: the number of the game whose id is in `idColumn`. */
export function gameNumberAt(idColumn: string): RawBuilder<number> {
  return sql`(select number from games where games.id = ${sql.ref(idColumn)})`;
}

/** For the audit of the books, which compares these with the ledger inside the database. */
export const GAME_COMMISSIONS = sql`(select id, hall_id, status, commission from games) as charged`;
