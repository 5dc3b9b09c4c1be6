import { replay, type GameKind } from '@bingo-hall/shared/games';
import { storedGames } from '../games/game-store';
import { gamesAwaitingEnd } from '../outbox/outbox';
import { api } from '../session/session';

const MAX_LISTED = 100;

export interface OpenGameSummary {
  readonly id: string;
  readonly number: number | undefined;
  readonly kind: GameKind;
  readonly startedAt: string;
  readonly cards: readonly number[];
  readonly winners: readonly number[];
  readonly canAskForVoid?: boolean;
}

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
  if (!(await api().supports('game-events'))) return [];
  // Read first: an End that arrives while the list is on its way is then still known.
  const ended = await gamesAwaitingEnd();
  const query = { filter: '{"status":"pending"}', range: `[0,${MAX_LISTED - 1}]` };
  const { games } = await api().call('myGames', { query });
  const canAskForVoid = await api().supports('requests');
  return games
    .filter(({ id }) => !ended.includes(id))
    .map((game) => ({
      id: game.id,
      number: game.gameNumber,
      kind: game.gameType,
      startedAt: game.createdAt,
      cards: game.playingCards,
      winners: game.winnerCards,
      canAskForVoid,
    }));
}
