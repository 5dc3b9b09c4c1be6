import type { Card } from '@bingo-hall/shared/cards';
import { saveGame, storedGame, storedGames } from '../live/game-store';
import { catchUp, GameEndedError } from '../live/server-record';
import { toStoredGame } from '../live/stored-game';
import { api } from '../session/session';
import type { OpenGameSummary } from './open-games';
import { settleStartOf } from './start-game';

/** Makes sure that this browser holds the game, at least as far as the server has it. */
export async function takeUp({ id, kind }: OpenGameSummary, deck: readonly Card[]): Promise<void> {
  const held = await storedGame(id);
  if (held) {
    await catchUp(held);
    return;
  }
  const answer = await api().call('getGame', { params: { gameId: id } });
  if (answer.status !== 'pending') throw new GameEndedError();
  const terms = { kind, betBirr: answer.bettingAmount, patterns: answer.patterns };
  await saveGame({ game: await toStoredGame(answer, terms, deck), events: answer.events });
  settleStartOf(answer.playingCards);
}

/** Asks after each game held here that the server does not list, and forgets it if it has ended. */
export async function dropEndedGames(listed: readonly OpenGameSummary[]): Promise<void> {
  const held = await storedGames();
  const unlisted = held.filter(({ game }) => !listed.some(({ id }) => id === game.id));
  await Promise.allSettled(unlisted.map(catchUp));
}
