import type { Card } from '@bingo-hall/shared/cards';
import { saveGame, storedGame, storedGames } from '../live/game-store';
import { tellOtherTabs } from '../live/other-tabs';
import { catchUp, fetchRecord, GameEndedError } from '../live/server-record';
import { toStoredGame } from '../live/stored-game';
import { randomKey } from '../session/random-key';
import { api } from '../session/session';
import type { OpenGameSummary } from './open-games';
import { settleStartOf } from './start-game';

/** Makes this tab the game's one caller, from at least as far as the server has it. */
export async function takeUp({ id, kind }: OpenGameSummary, deck: readonly Card[]): Promise<void> {
  if (await storedGame(id)) await tellOtherTabs(id, 'stop');
  const held = await storedGame(id);
  const deviceId = held?.game.deviceId ?? randomKey();
  if (held) {
    const ours = { ...held, game: { ...held.game, deviceId } };
    await saveGame(await catchUp(ours, deviceId));
    return;
  }
  const answer = await fetchRecord(id, deviceId);
  if (answer?.status !== 'pending') throw new GameEndedError(answer?.status ?? 'finished');
  const terms = { kind, betBirr: answer.bettingAmount, patterns: answer.patterns };
  const game = await toStoredGame({ ...answer, deviceId }, terms, deck);
  await saveGame({ game, events: answer.events });
  await settleStartOf(answer.playingCards);
}

/** Forgets the games held here that have ended, and sends the claims of those that were left open. */
export async function tidyHeldGames(listed: readonly OpenGameSummary[]): Promise<void> {
  const chores = (await storedGames()).map(async (held) => {
    const { game, events } = held;
    if (!listed.some(({ id }) => id === game.id)) {
      await catchUp(held);
    } else if (events.some(({ type }) => type === 'checked')) {
      const body = { from: 0, events: [...events], deviceId: game.deviceId };
      await api().call('postEvents', { params: { gameId: game.id }, body });
    }
  });
  await Promise.allSettled(chores);
}
