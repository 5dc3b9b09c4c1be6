import { isClockInDoubt, newestRecordOf } from '../clock/wrong-clock';
import { withDb } from '../db/snapshot';
import { explain } from '../db/trouble';
import { inspectFilled, openStore, storesOf, type Places } from '../stores/stores';
import { makeBackup, type Steps } from './make';
import { noteBackupFailure } from './outcome';
import { hasDailyBackup, keepLast, shelfOf } from './shelf';

/** Makes one unless today has it, removes those beyond `keptBackups`, and notes how it went. */
export async function makeDailyBackup(
  places: Places & { readonly keptBackups: number },
  steps: Steps,
  { now, again = false }: { now: Date; again?: boolean },
): Promise<string | undefined> {
  const stores = storesOf(places);
  try {
    if (!again && hasDailyBackup(shelfOf(places), now)) return undefined;
    for (const store of stores) await inspectFilled(store);
    const newest: (string | undefined)[] = [];
    for (const store of stores) newest.push(await withDb(openStore(store), newestRecordOf));
    const backup = await makeBackup(places, {
      ...{ stores, steps, now, occasion: 'daily' },
      isClockInDoubt: isClockInDoubt(now, newest.filter(Boolean).sort().at(-1)),
    });
    await keepLast(places.keptBackups, 'daily', shelfOf(places));
    return backup;
  } catch (error) {
    await noteBackupFailure(places, explain(error));
    throw error;
  }
}
