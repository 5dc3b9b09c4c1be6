import type { Card } from '@bingo-hall/shared/cards';
import { fetchRecord, type OpenGameSummary } from '../api/games';
import { finishGame } from '../games/finish-game';
import { saveGame, storedGame, storedGames } from '../games/game-store';
import { tellOtherTabs } from '../games/other-tabs';
import { catchUp } from '../games/server-record';
import { toStoredGame } from '../games/stored-game';
import { deliverRecord } from '../outbox/delivery';
import { GameEndedError, isSuperseded } from '../outbox/superseded';
import { randomKey } from '../platform/random-key';
import type { OpenGame } from '../storage/records';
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
  const record = await fetchRecord({ id, kind }, deviceId);
  if (record?.status !== 'pending') throw new GameEndedError(record?.status ?? 'finished');
  const game = await toStoredGame(record.game, deck, deviceId);
  const { events, wasElsewhere } = record;
  const { cards } = record.game;
  // The server knows no device for a game whose caller lost its network at the very start.
  const isOwn = !wasElsewhere && (await isUnansweredStart(cards));
  const open = { game: { ...game, takenOverAt: isOwn ? undefined : events.length }, events };
  await saveGame(open);
  await settleStartOf(cards);
  return open;
}

/** Forgets the games held here that have ended, and sends the claims of those that were left open. */
export async function reconcileStoredGames(listed: readonly OpenGameSummary[]): Promise<void> {
  const updates = (await storedGames()).map(async (held) => {
    const { game, events } = held;
    if (!listed.some(({ id }) => id === game.id)) {
      await catchUp(held);
    } else if (events.some(({ type }) => type === 'checked')) {
      // If another device calls the game now, it must still hear of these claims.
      const error = await deliverRecord(held);
      if (isSuperseded(error)) await finishGame(held, 0);
    }
  });
  await Promise.allSettled(updates);
}
