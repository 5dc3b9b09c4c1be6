import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { errorText } from '../i18n/text';
import { hallKey, token } from '../session/session';
import { warn } from '../ui/toasts';
import { readOutbox, replaceEntry } from './outbox';
import { isRefusedForGood, send } from './requests';

const RETRY_MS = 3000;

/** Why the oldest entry is still waiting. */
export const holdUp = signal<unknown>();
/** Goes up with each entry that arrives, since the server's figures have then changed. */
export const deliveredCount = signal(0);

let round: Promise<void> | undefined;

async function sendInOrder(): Promise<void> {
  for (;;) {
    const entry = (await readOutbox()).find(({ refused }) => !refused);
    if (!entry || !token.peek()) return;
    try {
      await send(entry);
      await replaceEntry(entry.key, undefined);
      deliveredCount.value++;
    } catch (error) {
      // Another hall has signed in meanwhile, and it was that one whom the server refused.
      if (entry.hallKey !== hallKey.peek()) continue;
      if (!isRefusedForGood(error)) throw error;
      const { message, refusal } = error;
      await replaceEntry(entry.key, { ...entry, refused: { message, refusal } });
      warn(errorText(error));
    }
  }
}

/** Resolves when nothing is left to send, or the server cannot be reached. It never fails. */
export function deliver(): Promise<void> {
  round ??= sendInOrder()
    .catch((error: unknown) => error)
    .then((error) => {
      holdUp.value = error;
      round = undefined;
    });
  return round;
}

/** For after a post: a round that is under way may have looked for the last time. */
export async function deliverAll(): Promise<void> {
  await round;
  await deliver();
}

export function useCourier(): void {
  useEffect(() => {
    void deliver();
    const timer = setInterval(() => void deliver(), RETRY_MS);
    return () => clearInterval(timer);
  }, []);
}
