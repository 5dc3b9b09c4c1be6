import type { OfflineItem } from '@bingo-hall/shared/contract';
import { MAX_BATCH_ITEMS } from '@bingo-hall/shared/reserve';
import { sendBatch } from '../api/reserve';
import { changeHeld, isWaiting, noteDelivered, readHeld, readLog, type Held } from './held';
import { isRefusedAs } from './problems';

/** About a second of a poor line, so that a batch seldom fails and other requests get their turn. */
const BATCH_CHARACTERS = 50_000;

/** As many of the first items as go in one request, and at least one. */
export function firstBatchOf(items: readonly OfflineItem[]): OfflineItem[] {
  let characters = 0;
  return items
    .slice(0, MAX_BATCH_ITEMS)
    .filter(
      (item, index) =>
        (characters += JSON.stringify(item).length) <= BATCH_CHARACTERS || index === 0,
    );
}

/** Where to go on from, for a server whose last game has this sequence. */
async function placeOfGame(held: Held, sequence: unknown): Promise<number> {
  const log = await readLog(held, held.oldest);
  return (
    held.oldest +
    Math.max(
      0,
      log.findIndex((item) => item.type === 'game' && item.sequence === sequence),
    )
  );
}

/** Sends all that waits, in order. Gives how many items the server set aside for the reseller. */
export async function deliverLog(hall: string): Promise<number> {
  let refusedCount = 0;
  let isResending = false;
  for (let held = await readHeld(hall); held && isWaiting(held); held = await readHeld(hall)) {
    const from = held.delivered;
    const items = firstBatchOf(await readLog(held, from, MAX_BATCH_ITEMS));
    if (items.length === 0) throw new Error('The log of offline games has a hole');
    try {
      const state = await sendBatch(held, { from, items, isOldest: isResending });
      refusedCount += state.refusedCount;
      await noteDelivered(held, from, items, state.serverTime);
      await changeHeld(hall, (now) => ({
        held: { ...now, state, delivered: from + items.length },
      }));
    } catch (error) {
      // The server has less than it once took, so it was restored from a backup.
      if (isResending || !isRefusedAs(error, 'gamesMissing')) throw error;
      isResending = true;
      const delivered = Math.min(from, await placeOfGame(held, error.refusal?.args[0]));
      await changeHeld(hall, (now) => ({ held: { ...now, delivered } }));
    }
  }
  return refusedCount;
}
