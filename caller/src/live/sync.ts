import { ballLabel } from '@bingo-hall/shared/cards';
import { hasStatus } from '@bingo-hall/shared/client';
import type { Claim, GameEvent } from '@bingo-hall/shared/games';
import { effect, signal, type ReadonlySignal } from '@preact/signals';
import { errorText, t } from '../i18n/text';
import { api } from '../session/session';
import { toast } from '../ui/toasts';
import { saveGame } from './game-store';
import type { Journal } from './journal';
import type { StoredGame } from './stored-game';

const RETRY_MS = 10_000;

export interface Sync {
  /** Why the server is behind, if it is. The game does not wait for it. */
  readonly error: ReadonlySignal<unknown>;
  /** Sends all that is left, and then the End. */
  readonly end: () => Promise<void>;
  readonly stop: () => void;
}

/** Keeps the browser's store, and then the server, up with the journal. */
export function startSync(game: StoredGame, journal: Journal): Sync {
  const params = { gameId: game.id };
  const error = signal<unknown>();
  let saving = Promise.resolve();
  let sending: Promise<void> | undefined;
  let saved: { events: readonly GameEvent[]; claims: readonly Claim[] } = {
    events: [],
    claims: [],
  };
  let sentEvents = 0;
  let sentClaims = 0;

  async function sendClaim({ card, calls, isWinner }: Claim): Promise<void> {
    try {
      const answer = await api().call('isWinner', {
        params: { ...params, cardNumber: String(card) },
        body: { calledNumbers: game.balls.slice(0, calls).map(ballLabel) },
      });
      if (answer.isWinner !== isWinner)
        toast('error', `${t().check.failed} ${t().check.disagreed}`);
    } catch (cause) {
      if (!hasStatus(cause, 400, 404)) throw cause;
      toast('error', `${t().check.failed} ${errorText(cause)}`);
    }
  }

  async function sendBacklog(): Promise<void> {
    while (sentEvents < saved.events.length) {
      const { events, claims } = saved;
      if (await api().supports('game-events')) {
        const body = { from: sentEvents, events: events.slice(sentEvents) };
        await api().call('postEvents', { params, body });
      }
      for (const claim of claims.slice(sentClaims)) {
        await sendClaim(claim);
        sentClaims++;
      }
      sentEvents = events.length;
    }
  }

  function send(): Promise<void> {
    sending ??= sendBacklog()
      .then(
        () => (error.value = undefined),
        (cause: unknown) => void (error.value = cause),
      )
      .finally(() => (sending = undefined));
    return sending;
  }

  // Saved first, so that the server never knows of an event that a power cut could take from us.
  const stopWatching = effect(() => {
    const latest = { events: journal.events.value, claims: journal.standing.peek().claims };
    saving = saveGame({ game, events: latest.events }).then(() => {
      saved = latest;
      void send();
    });
  });
  const retryTimer = setInterval(() => void send(), RETRY_MS);

  return {
    error,
    async end() {
      await saving;
      await send();
      await sendBacklog();
      const events = [...saved.events];
      const idempotencyKey = `end ${game.id} ${events.length}`;
      await api().call('endGame', { params, body: { events }, idempotencyKey });
    },
    stop() {
      stopWatching();
      clearInterval(retryTimer);
    },
  };
}
