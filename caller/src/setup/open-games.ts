import { replay } from '@bingo-hall/shared/games';
import { fetchOpenGames, type OpenGameSummary } from '../api/games';
import { storedGames } from '../games/game-store';
import { gamesAwaitingEnd } from '../outbox/outbox';

export async function openGamesHere(): Promise<OpenGameSummary[]> {
  const ended = await gamesAwaitingEnd();
  return (await storedGames())
    .filter(({ game }) => !ended.includes(game.id))
    .map(({ game, events }) => ({
      ...game,
      cards: game.cards.map(({ number }) => number),
      winners: replay(game, events).win?.cards ?? [],
    }))
    .sort((a, b) => b.startedAt.localeCompare(a.startedAt));
}

/** These include games begun on another device, and any whose start was paid but never answered. */
export async function openGamesOnServer(): Promise<OpenGameSummary[]> {
  // Read first: an End that arrives while the list is on its way is then still known.
  const ended = await gamesAwaitingEnd();
  return (await fetchOpenGames()).filter(({ id }) => !ended.includes(id));
}
