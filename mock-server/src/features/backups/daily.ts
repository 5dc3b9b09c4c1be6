import { withDb } from '../../db/snapshot';
import { explain } from '../../db/trouble';
import { hasDailyBackup, keepLast, backupFolderOf } from '../../domain/backup-folder/backup-folder';
import { noteBackupFailure } from '../../domain/backup-folder/outcome';
import { isClockInDoubt, newestRecordOf } from '../../domain/clock/wrong-clock';
import {
  inspectFilled,
  openStore,
  storesOf,
  type DataLocations,
} from '../../plumbing/stores/stores';
import { makeBackup, type Steps } from './make';

/** Makes one unless today has it, removes those beyond `keptBackups`, and notes how it went. */
export async function makeDailyBackup(
  places: DataLocations & { readonly keptBackups: number },
  steps: Steps,
  { now, again = false }: { now: Date; again?: boolean },
): Promise<string | undefined> {
  const stores = storesOf(places);
  try {
    if (!again && hasDailyBackup(backupFolderOf(places), now)) return undefined;
    for (const store of stores) await inspectFilled(store);
    const newest: (string | undefined)[] = [];
    for (const store of stores) newest.push(await withDb(openStore(store), newestRecordOf));
    const backup = await makeBackup(places, {
      ...{ stores, steps, now, occasion: 'daily' },
      isClockInDoubt: isClockInDoubt(now, newest.filter(Boolean).sort().at(-1)),
    });
    await keepLast(places.keptBackups, 'daily', backupFolderOf(places));
    return backup;
  } catch (error) {
    await noteBackupFailure(places, explain(error));
    throw error;
  }
}
