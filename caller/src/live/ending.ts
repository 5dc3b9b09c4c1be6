import { signal, type ReadonlySignal } from '@preact/signals';
import { errorText } from '../i18n/text';
import { deliverAll } from '../outbox/courier';
import { claimEntries, endEntry, voidEntry, type Entry } from '../outbox/entries';
import { within } from '../session/patience';
import { deployment } from '../session/session';
import { reopenSale } from '../setup/reopen-sale';
import { lastEndedGame } from '../storage/last-ended-game';
import { warn } from '../ui/toasts';
import { closeGame, type OpenGame } from './game-store';
import type { Journal } from './journal';
import type { StoredGame } from './stored-game';
import type { Sync } from './sync';

/** Long enough for a working network to say whom to pay, and short enough not to hold up a hall. */
const PATIENCE_MS = 4000;

/** The ways in which this browser is done with a game. Each hands what is unsent to the outbox. */
export interface Ending {
  readonly isEnding: ReadonlySignal<boolean>;
  readonly end: () => Promise<void>;
  /** Ends the game, asks for it to be voided, and brings its sale back to setup. */
  readonly endAsWrongSetup: (reason: string) => Promise<void>;
  /** The server's record stands, and gets only the claims that it lacks. */
  readonly giveWay: (reason: unknown) => Promise<void>;
}

interface EndingPorts {
  readonly journal: Journal;
  readonly sync: Sync;
  readonly stop: () => Promise<void>;
  readonly leave: () => void;
}

export function createEnding(
  game: StoredGame,
  { journal, sync, stop, leave }: EndingPorts,
): Ending {
  const isEnding = signal(false);

  async function close(lastWords: (open: OpenGame) => Entry[]): Promise<void> {
    if (isEnding.peek()) return;
    isEnding.value = true;
    await stop();
    const open = { game, events: journal.events.peek() };
    await closeGame(game.id, [...claimEntries(open, sync.sentCount.peek()), ...lastWords(open)]);
    await within(PATIENCE_MS, deliverAll());
    leave();
  }

  function ended(open: OpenGame): Entry {
    const { id, number, hallKey } = game;
    lastEndedGame.value = { id, number, hallKey, deployment: deployment.peek() };
    return endEntry(open);
  }

  return {
    isEnding,
    end: () => close((open) => [ended(open)]),
    endAsWrongSetup(reason) {
      reopenSale(game);
      return close((open) => [ended(open), voidEntry(game, reason)]);
    },
    giveWay: (reason) =>
      close(() => {
        warn(errorText(reason));
        return [];
      }),
  };
}
