import type { Card } from '@bingo-hall/shared/cards';
import { finishGame } from '../games/finish-game';
import { saveGame, storedGame, storedGames } from '../games/game-store';
import { tellOtherTabs } from '../games/other-tabs';
import { catchUp, fetchRecord, GameEndedError, isSuperseded } from '../games/server-record';
import { toStoredGame } from '../games/stored-game';
import { randomKey } from '../platform/random-key';
import { api } from '../session/session';
import type { OpenGame } from '../storage/records';
import type { OpenGameSummary } from './open-games';
import { isUnansweredStart, settleStartOf } from './start-game';

/** Makes this tab the game's one caller, from at least as far as the server has it. */
export async function resumeGame(
  { id, kind }: OpenGameSummary,
  deck: readonly Card[],
): Promise<OpenGame> {
  if (await storedGame(id)) await tellOtherTabs(id, 'stop');
  const held = await storedGame(id);
  const deviceId = held?.game.deviceId ?? randomKey();
  if (held) {
    const ours = { ...held, game: { ...held.game, deviceId } };
    const open = await catchUp(ours, deviceId);
    await saveGame(open);
    return open;
  }
  const answer = await fetchRecord(id, deviceId);
  if (answer?.status !== 'pending') throw new GameEndedError(answer?.status ?? 'finished');
  const terms = { kind, betBirr: answer.bettingAmount, patterns: answer.patterns };
  const game = await toStoredGame({ ...answer, deviceId }, terms, deck);
  const { events, playingCards, wasElsewhere } = answer;
  // A device that lost its network at the very start has never spoken for its game.
  const isOwn = !wasElsewhere && (await isUnansweredStart(playingCards));
  const open = { game: { ...game, takenOverAt: isOwn ? undefined : events.length }, events };
  await saveGame(open);
  await settleStartOf(playingCards);
  return open;
}

/** Forgets the games held here that have ended, and sends the claims of those that were left open. */
export async function reconcileStoredGames(listed: readonly OpenGameSummary[]): Promise<void> {
  const chores = (await storedGames()).map(async (held) => {
    const { game, events } = held;
    if (!listed.some(({ id }) => id === game.id)) {
      await catchUp(held);
    } else if (events.some(({ type }) => type === 'checked')) {
      const body = { from: 0, events: [...events], deviceId: game.deviceId };
      await api()
        .call('postEvents', { params: { gameId: game.id }, body })
        // The device that calls the game now must hear of these claims, which then go by themselves.
        .catch((error: unknown) => (isSuperseded(error) ? finishGame(held, 0) : undefined));
    }
  });
  await Promise.allSettled(chores);
}
