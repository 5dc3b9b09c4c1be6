import type { AnswerOf } from '@bingo-hall/shared/contract';
import { sql } from 'kysely';
import type { GameRow } from '../../db/tables';
import { nameOf } from '../../domain/accounts/accounts';
import type { Routes } from '../../domain/context/context';
import { gameRowOnWire } from '../../domain/games/game-row';
import { latestGames, latestGamesOfHall } from '../../domain/games/queries';
import { getManaged, isManagedBy, matchesFilter } from '../../domain/halls/hall-access';

const LAST_GAMES = 200;
const LAST_GAMES_OF_A_HALL = 10;

function lastGameOnWire(game: GameRow & { username: string }): AnswerOf<'lastGames'>[number] {
  return { ...gameRowOnWire(game), admin: nameOf({ id: game.hall_id, username: game.username }) };
}

export const lastGameRoutes = {
  async lastGames({ db, actor, query }) {
    const isListed = sql<boolean>`${isManagedBy(actor)} and ${await matchesFilter(db, query.filter)}`;
    const games = await latestGames(db, isListed, LAST_GAMES);
    return games.map(lastGameOnWire);
  },

  async lastGamesOfHall({ db, actor, params }) {
    const { id, username } = await getManaged(db, actor, params.adminId);
    const games = await latestGamesOfHall(db, id, LAST_GAMES_OF_A_HALL);
    return games.map((game) => lastGameOnWire({ ...game, username }));
  },
} satisfies Partial<Routes>;
