import { copyFileSync, existsSync } from 'node:fs';
import type { Db } from '../../db/tables';
import { failingAs } from '../../db/trouble';
import { stampOf } from '../../domain/backup-folder/backup-folder';
import { siteProfilesFile } from '../../domain/settings/site-profiles';
import { SECURE_RANDOM } from '../../plumbing/crypto/random';
import { withScratchFolder } from '../../plumbing/files/scratch';
import { withoutServers } from '../../plumbing/stores/locks';
import { SIDE_FILES } from '../../plumbing/stores/sqlite-files';
import {
  databaseFile,
  inspect,
  storeOf,
  type DataLocations,
  type Store,
} from '../../plumbing/stores/stores';
import { isSound, type Backup } from './check';
import { loadAll } from './load';
import { copyProfiles, makeBackup, type Steps } from './make';

/** The seeds in a backup have since been played and published, and would give the next draw away. */
async function renewSeeds(trx: Db): Promise<void> {
  for (const { account_id: id } of await trx.selectFrom('halls').select('account_id').execute()) {
    await trx
      .updateTable('halls')
      .set({ next_seed: SECURE_RANDOM.hex() })
      .where('account_id', '=', id)
      .execute();
  }
}

/** A damaged file cannot be backed up, but an expert may still get something out of it. */
function copyAside(file: string): string {
  const aside = `${file}.damaged-${stampOf(new Date())}`;
  for (const ending of [...SIDE_FILES, '']) {
    if (existsSync(file + ending)) copyFileSync(file + ending, aside + ending);
  }
  return aside;
}

async function survey(stores: Store[]): Promise<{ filled: Store[]; damaged: string[] }> {
  const filled: Store[] = [];
  const damaged: string[] = [];
  for (const store of stores) {
    if (store.kind === 'postgres') {
      if ((await inspect(store)).state !== 'empty') filled.push(store);
    } else if (existsSync(store.file)) {
      if (await isSound(store.file)) filled.push(store);
      else damaged.push(store.file);
    }
  }
  return { filled, damaged };
}

/** Gives the places where what was there before is kept. */
export function restoreBackup(
  places: DataLocations,
  { folder, deployments }: Backup,
  { steps, isDiscarding = false }: { steps: Steps; isDiscarding?: boolean },
): Promise<string[]> {
  const stores = deployments.map((deployment) => storeOf(places, deployment));
  const hasProfiles = existsSync(siteProfilesFile(folder));
  return withoutServers(stores, async () => {
    const { filled, damaged } = await survey(stores);
    const kept: string[] = [];
    const isReplacing =
      filled.length > 0 || (hasProfiles && existsSync(siteProfilesFile(places.dataDir)));
    if (isReplacing && !isDiscarding) {
      kept.push(await makeBackup(places, { stores: filled, occasion: 'before-restore', steps }));
    }

    const loads = stores.map((into) => ({ file: databaseFile(folder, into.deployment), into }));
    await failingAs('The backup was not restored.', () =>
      withScratchFolder(places.dataDir, (scratch) => {
        kept.push(...damaged.map(copyAside));
        const otherFiles = hasProfiles
          ? [{ draft: copyProfiles(folder, scratch), file: siteProfilesFile(places.dataDir) }]
          : [];
        return loadAll(loads, { scratch, steps, amend: renewSeeds, otherFiles });
      }),
    );
    return kept;
  });
}
