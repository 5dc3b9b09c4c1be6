import type { WireCard } from '@bingo-hall/shared/cards';
import type { GameEvent } from '@bingo-hall/shared/games';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { StoredGame } from '../live/stored-game';

interface Stores extends DBSchema {
  /** By hall. */
  decks: { key: string; value: WireCard[] };
  /** By voice and clip, such as `oromo/B5`. */
  audio: { key: string; value: { version: string; bytes: ArrayBuffer } };
  /** Open games and their events, by game id. */
  games: { key: string; value: StoredGame };
  events: { key: string; value: readonly GameEvent[] };
}

let opening: Promise<IDBPDatabase<Stores>> | undefined;

export async function database(): Promise<IDBPDatabase<Stores>> {
  opening ??= openDB<Stores>('bingo-hall', 1, {
    upgrade(db) {
      for (const name of ['decks', 'audio', 'games', 'events'] as const) db.createObjectStore(name);
    },
  });
  return await opening;
}

/** For what can be fetched again: a store that fails is treated as an empty one. */
export function inCache<T>(use: (db: IDBPDatabase<Stores>) => Promise<T>): Promise<T | undefined> {
  return database()
    .then(use)
    .catch(() => undefined);
}
