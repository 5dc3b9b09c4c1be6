import { ApiError } from '@bingo-hall/shared/client';
import type { Claim, GameEvent } from '@bingo-hall/shared/games';
import { effect, signal, type ReadonlySignal } from '@preact/signals';
import { claimEntries } from '../outbox/entries';
import { post } from '../outbox/outbox';
import { isRefusedForGood, sendClaim } from '../outbox/requests';
import { api } from '../session/session';
import { saveGame } from '../games/game-store';
import type { StoredGame } from '../storage/records';
import type { Journal } from './journal';
import { GameEndedError, isSuperseded } from '../games/server-record';

/** Shorter than any call speed, so a device that has lost the game calls one more ball at most. */
const HEARTBEAT_MS = 2000;

export interface Sync {
  /** Why the server is behind, if it is. The game does not wait for it. */
  readonly error: ReadonlySignal<unknown>;
  /** How many of the journal's events have been dealt with. */
  readonly sentCount: ReadonlySignal<number>;
  /** What the server has of other devices, as of an answer that knew the whole journal. */
  readonly claimsElsewhere: ReadonlySignal<readonly Pick<Claim, 'card' | 'calls'>[]>;
  /** Resolves once the whole journal is on the disk. */
  readonly stop: () => Promise<void>;
}

/** Keeps the browser's store, and then the server, up with the journal. */
export function startSync(game: StoredGame, journal: Journal): Sync {
  const error = signal<unknown>();
  const sentCount = signal(0);
  const claimsElsewhere = signal<Sync['claimsElsewhere']['value']>([]);
  let saving = Promise.resolve();
  let saved = journal.events.peek();
  let receivedCount = 0;
  let isSending = false;
  let isStopped = false;

  /** With nothing new it still goes, to hear whether the game has ended or been taken over. */
  async function sendEvents(events: readonly GameEvent[]): Promise<void> {
    if (!(await api().supports('game-events'))) return;
    const body = {
      from: receivedCount,
      events: events.slice(receivedCount),
      deviceId: game.deviceId,
    };
    try {
      const answer = await api().call('postEvents', { params: { gameId: game.id }, body });
      const { received, status = 'pending' } = answer;
      if (status !== 'pending') throw new GameEndedError(status);
      if (received > saved.length) throw new ApiError(409, { code: 'recordDiverged' });
      receivedCount = events.length;
      if (answer.claimsElsewhere && events === journal.events.peek()) {
        claimsElsewhere.value = answer.claimsElsewhere;
      }
    } catch (cause) {
      // A server that was put back from a backup has less than it once took.
      if (isRefusedForGood(cause) && !isSuperseded(cause)) receivedCount = 0;
      throw cause;
    }
  }

  async function sendBacklog(): Promise<void> {
    do {
      const events = saved;
      await sendEvents(events);
      for (const entry of claimEntries({ game, events }, sentCount.peek())) {
        if (isStopped) return;
        await sendClaim(entry).catch((cause: unknown) => {
          if (!isRefusedForGood(cause)) throw cause;
          return post([entry]);
        });
        sentCount.value = entry.events.length;
      }
      sentCount.value = events.length;
    } while (!isStopped && sentCount.peek() < saved.length);
  }

  async function send(): Promise<void> {
    if (isSending || isStopped) return;
    isSending = true;
    error.value = await sendBacklog().catch((cause: unknown) => cause);
    isSending = false;
  }

  // Saved first, so that the server never knows of an event that a power cut could take from us.
  const stopWatching = effect(() => {
    const events = journal.events.value;
    saving = saveGame({ game, events }).then(() => {
      saved = events;
      void send();
    });
  });
  const heartbeat = setInterval(() => void send(), HEARTBEAT_MS);

  return {
    error,
    sentCount,
    claimsElsewhere,
    stop() {
      isStopped = true;
      stopWatching();
      clearInterval(heartbeat);
      return saving;
    },
  };
}
