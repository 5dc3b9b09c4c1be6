import { effect } from '@preact/signals';
import { saveGame } from '../games/game-store';
import { deliver, queueRecord } from '../outbox/delivery';
import type { OpenRecord } from '../outbox/open-record';
import type { Journal } from './journal';

/**
 * Writes each event to the disk, and only then hands it to the queue. Gives a function that stops,
 * and resolves once the whole journal is on the disk.
 */
export function saveJournal(journal: Journal, record: OpenRecord): () => Promise<void> {
  const dequeue = queueRecord(record);
  let saving = Promise.resolve();
  const stopWatching = effect(() => {
    const open = { game: record.saved.game, events: journal.events.value };
    saving = saveGame(open).then(() => {
      record.saved = open;
      void deliver();
    });
  });
  return () => {
    dequeue();
    stopWatching();
    return saving;
  };
}
