import type { Deployment } from '@bingo-hall/shared/sites';
import type { Purpose } from '../../db/postgres';
import type { Db } from '../../db/tables';
import { inspectFilled, openStore, storeOf, storesOf, type DataLocations } from './stores';

export type Databases = Record<Deployment, Db>;

export function connect(places: DataLocations, purpose: Purpose): Databases {
  const open = (deployment: Deployment): Db => openStore(storeOf(places, deployment), purpose);
  return { 1: open('1'), 2: open('2') };
}

export async function disconnect(databases: Databases): Promise<void> {
  await Promise.all(Object.values(databases).map((db) => db.destroy()));
}

/** Opens the data for a command, beside any running server. It creates and upgrades nothing. */
export async function withDatabases<Result>(
  places: DataLocations,
  work: (databases: Databases) => Promise<Result>,
): Promise<Result> {
  for (const store of storesOf(places)) {
    if ((await inspectFilled(store)).state === 'older') {
      throw new Error(
        `${store.name} is from an older release. Start bingo-hall once to upgrade it.`,
      );
    }
  }
  const databases = connect(places, 'maintenance');
  try {
    return await work(databases);
  } finally {
    await disconnect(databases);
  }
}
