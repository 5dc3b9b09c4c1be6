import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { GameRow } from '../db/tables';
import type { Routes } from '../http/call';
import { nameOf } from '../operators/accounts';
import { gameRowOnWire } from '../reports/game-row';
import { getManaged, isInCareOf, matchesFilter } from './care';

const LAST_GAMES = 200;
const LAST_GAMES_OF_A_HALL = 10;

function lastGameOnWire(game: GameRow & { username: string }): AnswerOf<'lastGames'>[number] {
  return { ...gameRowOnWire(game), admin: nameOf({ id: game.hall_id, username: game.username }) };
}

export const lastGameRoutes = {
  async lastGames({ db, actor, query }) {
    // Goes through the halls that played last, until one has nothing newer than the games found.
    const newest = await db
      .selectFrom('accounts')
      .innerJoin('halls', 'halls.account_id', 'accounts.id')
      .innerJoin('games', (join) =>
        join.onRef('games.hall_id', '=', 'accounts.id').onRef('games.number', '=', 'games_started'),
      )
      .select(['accounts.id', 'username', 'games_started', 'games.created_at'])
      .where(isInCareOf(actor))
      .where(await matchesFilter(db, query.filter))
      .orderBy('games.created_at', 'desc')
      .limit(LAST_GAMES)
      .execute();

    let games: (GameRow & { username: string })[] = [];
    for (const { id, username, games_started, created_at } of newest) {
      const oldest = games[LAST_GAMES - 1]?.created_at ?? '';
      if (created_at <= oldest) break;
      const own = await db
        .selectFrom('games')
        .selectAll()
        .where('hall_id', '=', id)
        .where('number', '>', games_started - LAST_GAMES)
        .where('created_at', '>', oldest)
        .orderBy('number', 'desc')
        .execute();
      games = [...games, ...own.map((game) => ({ ...game, username }))]
        .sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at))
        .slice(0, LAST_GAMES);
    }
    return games.map(lastGameOnWire);
  },

  async lastGamesOfHall({ db, actor, params }) {
    const { id, username } = await getManaged(db, actor, params.adminId);
    const games = await db
      .selectFrom('games')
      .selectAll()
      .where('hall_id', '=', id)
      .orderBy('number', 'desc')
      .limit(LAST_GAMES_OF_A_HALL)
      .execute();
    return games.map((game) => lastGameOnWire({ ...game, username }));
  },
} satisfies Partial<Routes>;
