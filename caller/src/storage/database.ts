import type { GameEvent } from '@bingo-hall/shared/games';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Entry, StoredDeck, StoredGame } from './records';

interface Stores extends DBSchema {
  /** By hall. */
  decks: { key: string; value: StoredDeck };
  /** By voice and clip, such as `oromo/B5`. */
  audio: { key: string; value: { version: string; bytes: ArrayBuffer } };
  /** Open games and their events, by game id. */
  games: { key: string; value: StoredGame };
  events: { key: string; value: readonly GameEvent[] };
  /** In the order in which they must arrive. */
  outbox: { key: number; value: Entry };
  /** Small facts that must outlive a power cut. localStorage reaches the disk many seconds late. */
  notes: { key: string; value: unknown };
}

/** A write made with this is on the disk when its transaction is done. */
export const DURABLY = { durability: 'strict' } as const;

let opening: Promise<IDBPDatabase<Stores>> | undefined;

function open(): Promise<IDBPDatabase<Stores>> {
  const forget = (): void => (opening = undefined);
  return new Promise((resolve, reject) => {
    const opened = openDB<Stores>('bingo-hall', 2, {
      upgrade(db, from) {
        if (from < 1) {
          for (const name of ['decks', 'audio', 'games', 'events'] as const)
            db.createObjectStore(name);
        }
        db.createObjectStore('outbox', { autoIncrement: true });
        db.createObjectStore('notes');
      },
      // A tab of an older release holds it. Until that closes, every use fails rather than waits.
      blocked() {
        reject(new Error('The store is held by another tab'));
        void opened.then(() => (opening = opened), forget);
      },
      blocking: () => void opened.then((db) => db.close()).then(forget),
      terminated: forget,
    });
    opened.then(resolve, reject);
    // The cause, such as a full disk, may pass, so the next use tries again.
    opened.catch(forget);
  });
}

export async function database(): Promise<IDBPDatabase<Stores>> {
  return await (opening ??= open());
}

/** For what can be fetched again: a store that fails is treated as an empty one. */
export function tryDatabase<T>(
  use: (db: IDBPDatabase<Stores>) => Promise<T>,
): Promise<T | undefined> {
  return database()
    .then(use)
    .catch(() => undefined);
}
