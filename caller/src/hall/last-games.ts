import { fetchLastGames, type LastGame } from '../api/last-games';
import { withReserve } from './reserve';

export const LAST_GAMES = 5;

export function lastGames(): Promise<LastGame[]> {
  return withReserve(
    () => fetchLastGames(LAST_GAMES),
    (held, ask) => held.lastGames(ask),
  );
}
