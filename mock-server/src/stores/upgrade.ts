import { statSync } from 'node:fs';
import { migrate } from '../db/migrate';
import { withDb } from '../db/snapshot';
import { checkSqlite } from '../db/sqlite';
import { inspect, opening, openStore, storesOf, type Places, type Store } from './stores';

/** A larger file would slow the start. It is checked by each backup instead. */
const CHECKED_AT_START_BYTES = 64 * 2 ** 20;

/** Creates or migrates both databases, but only once both are known to be fit for it. */
export async function upgrade(places: Places): Promise<void> {
  const behind: Store[] = [];
  for (const store of storesOf(places)) {
    const { state } = await inspect(store);
    if (state !== 'current') behind.push(store);
    if (state === 'empty' || store.kind !== 'sqlite') continue;
    if (statSync(store.file).size <= CHECKED_AT_START_BYTES) {
      await opening(store, () => checkSqlite(store.file, 'quick_check'));
    }
  }
  for (const store of behind) await opening(store, () => withDb(openStore(store), migrate));
}
