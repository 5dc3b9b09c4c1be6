import { NetworkError } from '@bingo-hall/shared/client';
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { errorText } from '../i18n/text';
import { hallKey, token } from '../session/session';
import type { Entry } from '../storage/records';
import { warn } from '../ui/toasts';
import { readOutbox, replaceEntry } from './outbox';
import { isRefusedForGood, send } from './requests';

const RETRY_MS = 3000;

/** Why the oldest entry is still waiting. */
export const deliveryError = signal<unknown>();
/** Goes up with each entry that arrives, since the server's figures have then changed. */
export const deliveredCount = signal(0);

let round: Promise<void> | undefined;

/** A game's entries must arrive in order. Nothing else waits for them, and they wait for nothing else. */
function queueOf({ type, game }: Entry): string {
  return type === 'inspection' ? type : game.id;
}

/** Gives the first failure that is worth another try. */
async function sendInOrder(): Promise<unknown> {
  const failures = new Map<string, unknown>();
  for (;;) {
    const waiting = await readOutbox();
    const entry = waiting.find((each) => !each.refused && !failures.has(queueOf(each)));
    if (!entry || !token.peek()) return [...failures.values()][0];
    try {
      await send(entry);
      await replaceEntry(entry.key, undefined);
      deliveredCount.value++;
    } catch (error) {
      // Another hall has signed in meanwhile, and it was that one whom the server refused.
      if (entry.hallKey !== hallKey.peek()) continue;
      // The next entry would only wait as long, and the next game's start waits for them all.
      if (error instanceof NetworkError) return error;
      if (!isRefusedForGood(error)) {
        failures.set(queueOf(entry), error);
      } else if (entry.type === 'inspection') {
        await replaceEntry(entry.key, undefined);
      } else {
        const { message, refusal } = error;
        await replaceEntry(entry.key, { ...entry, refused: { message, refusal } });
        warn(errorText(error));
      }
    }
  }
}

/** Resolves when nothing is left that can be sent for now. It never fails. */
export function deliver(): Promise<void> {
  round ??= sendInOrder()
    .catch((error: unknown) => error)
    .then((error) => {
      deliveryError.value = error;
      round = undefined;
    });
  return round;
}

/** For after a post: a round that is under way may have looked for the last time. */
export async function deliverAll(): Promise<void> {
  await round;
  await deliver();
}

/** For every screen of the operator's. Not for the hall display: the news it brings is not the crowd's. */
export function useOutboxDelivery(): void {
  useEffect(() => {
    void deliver();
    const timer = setInterval(() => void deliver(), RETRY_MS);
    return () => clearInterval(timer);
  }, []);
}
