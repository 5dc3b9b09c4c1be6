import { signal, type ReadonlySignal } from '@preact/signals';
import { finishGame, type End } from '../games/finish-game';
import { errorText } from '../i18n/text';
import type { OpenRecord } from '../outbox/open-record';
import type { StoredGame } from '../storage/records';
import { warn } from '../ui/toasts';
import type { Calling } from './calling';
import type { Journal } from './journal';

/** The two ways to close a game. Only the first call has any effect. */
export interface Ending {
  readonly isEnding: ReadonlySignal<boolean>;
  readonly end: (voidReason?: string) => Promise<void>;
  /** The server's record stands, and gets only the claims that it lacks. */
  readonly yieldToServer: (reason: unknown) => Promise<void>;
}

interface EndingPorts {
  readonly journal: Journal;
  readonly record: OpenRecord;
  readonly stop: () => Promise<void>;
  readonly leave: () => void;
  readonly announce: Calling['announce'];
}

export function createEnding(
  game: StoredGame,
  { journal, record, stop, leave, announce }: EndingPorts,
): Ending {
  const isEnding = signal(false);

  async function close(end?: End): Promise<void> {
    if (isEnding.peek()) return;
    isEnding.value = true;
    await stop();
    if (end && end.voidReason === undefined) announce('finished');
    await finishGame({ game, events: journal.events.peek() }, record.sentCount.peek(), end);
    leave();
  }

  return {
    isEnding,
    end(voidReason) {
      const { cards = [], bonuses } = journal.standing.peek().win ?? {};
      return close({ winners: cards, bonuses, voidReason });
    },
    yieldToServer(reason) {
      warn(errorText(reason));
      return close();
    },
  };
}
