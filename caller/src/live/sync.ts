import { ApiError, hasStatus } from '@bingo-hall/shared/client';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { Claim, GameEvent } from '@bingo-hall/shared/games';
import { fromBirr } from '@bingo-hall/shared/money';
import { effect, signal, type ReadonlySignal } from '@preact/signals';
import { birrText, errorText, t } from '../i18n/text';
import { api } from '../session/session';
import { toast, warn } from '../ui/toasts';
import { saveGame } from './game-store';
import type { Journal } from './journal';
import { GameEndedError, postClaim, rescueClaims } from './server-record';
import type { StoredGame } from './stored-game';

const RETRY_MS = 10_000;

export interface Sync {
  /** Why the server is behind, if it is. The game does not wait for it. */
  readonly error: ReadonlySignal<unknown>;
  /** Sends all that is left, and then the End. */
  readonly end: () => Promise<void>;
  /** For when the server will take no more of the journal. */
  readonly sendUnsentClaims: () => Promise<void>;
  readonly stop: () => void;
}

/** A backend with only the base API names no winners. */
function compareWinners({ winners }: Partial<AnswerOf<'endGame'>>, shown: readonly number[]): void {
  if (!winners) return;
  if (winners.length === shown.length && winners.every(({ card }) => shown.includes(card))) return;
  const paid = winners.map(
    ({ card, amount }) => `${t().card(card)}, ${birrText(fromBirr(amount))}`,
  );
  warn(t().live.otherWinners(paid.join('; ') || t().live.noWinner));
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

  async function sendClaim(claim: Claim): Promise<void> {
    try {
      const answer = await postClaim(game, claim);
      if (answer.isAfterEnd) throw new GameEndedError();
      if (answer.isWinner !== claim.isWinner)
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
        const { received } = await api().call('postEvents', { params, body });
        if (received > saved.events.length) throw new ApiError(409, { code: 'recordDiverged' });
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
      const outcome = await api().call('endGame', { params, body: { events }, idempotencyKey });
      compareWinners({ ...outcome }, journal.standing.peek().win?.cards ?? []);
    },
    async sendUnsentClaims() {
      await saving;
      await rescueClaims(game, journal.events.peek().slice(sentEvents));
    },
    stop() {
      stopWatching();
      clearInterval(retryTimer);
    },
  };
}
