import type { Card } from '@bingo-hall/shared/cards';
import type { GameKind } from '@bingo-hall/shared/games';
import { saveGame, storedGames } from '../live/game-store';
import { toStoredGame } from '../live/stored-game';
import { api } from '../session/session';
import { forgetPendingStart } from './start-game';

const MAX_LISTED = 100;

export interface OpenGameSummary {
  readonly id: string;
  readonly number: number | undefined;
  readonly kind: GameKind;
  readonly startedAt: string;
  readonly cardCount: number;
}

export async function openGamesHere(): Promise<OpenGameSummary[]> {
  return (await storedGames())
    .map(({ game }) => ({ ...game, cardCount: game.cards.length }))
    .sort((a, b) => b.startedAt.localeCompare(a.startedAt));
}

/** These include games begun on another device, and any whose start was paid but never answered. */
export async function openGamesOnServer(): Promise<OpenGameSummary[]> {
  if (!(await api().supports('game-events'))) return [];
  const query = { filter: '{"status":"pending"}', range: `[0,${MAX_LISTED - 1}]` };
  const { games } = await api().call('myGames', { query });
  return games.map((game) => ({
    id: game.id,
    number: game.gameNumber,
    kind: game.gameType ?? 'regular',
    startedAt: game.createdAt,
    cardCount: game.players,
  }));
}

/** Makes sure that this browser holds the game, as far as the server has it. */
export async function takeUp({ id, kind }: OpenGameSummary, deck: readonly Card[]): Promise<void> {
  if ((await storedGames()).some(({ game }) => game.id === id)) return;
  const answer = await api().call('getGame', { params: { gameId: id } });
  const terms = { kind, betBirr: answer.bettingAmount, patterns: answer.patterns };
  await saveGame({ game: await toStoredGame(answer, terms, deck), events: answer.events });
  forgetPendingStart();
}
