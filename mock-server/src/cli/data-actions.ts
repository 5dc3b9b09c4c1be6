import { addisDay, addisTime } from '@bingo-hall/shared/calendar';
import { DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import { checkBackup } from '../features/backups/check';
import { copyToPostgres } from '../features/backups/copy';
import { makeDailyBackup } from '../features/backups/daily';
import { makeBackup } from '../features/backups/make';
import { restoreBackup } from '../features/backups/restore';
import { auditBooks, CHECK_NAMES } from '../features/books/audit-books';
import { MAX_FINDINGS } from '../features/books/check';
import { withDatabases } from '../plumbing/stores/open';
import { checkSqlite } from '../plumbing/stores/sqlite-files';
import { inspectFilled, opening, storeOf, storesOf } from '../plumbing/stores/stores';
import type { BackupFlags } from './data-commands';
import { printSteps as steps } from './progress';
import type { Settings } from './settings';
import { typedPath } from './typed-path';

export async function backUp(
  settings: Settings,
  folder: string | undefined,
  { daily, again }: BackupFlags,
): Promise<void> {
  const places = folder ? { ...settings, backupDir: typedPath(folder) } : settings;
  if (!daily) {
    const stores = storesOf(places);
    for (const store of stores) await inspectFilled(store);
    console.log(await makeBackup(places, { stores, occasion: 'manual', steps }));
  } else if (settings.keptBackups === 0) {
    console.error('BINGO_KEEP_BACKUPS is 0.');
  } else {
    const backup = await makeDailyBackup(places, steps, { now: new Date(), again });
    if (backup) console.log(backup);
    else console.error('Today has its backup.');
  }
}

export async function restore(
  settings: Settings,
  path: string,
  { check, discard }: { check?: boolean; discard?: boolean },
): Promise<void> {
  const backup = await checkBackup(typedPath(path), steps);
  const time = `${addisDay(backup.madeAt)} ${addisTime(backup.madeAt)}`;
  const what = `Cartella ${backup.deployments.join(' and ')} as of ${time}, Addis Ababa time`;
  if (check) {
    console.log(`The backup is whole. It holds ${what}.`);
    return;
  }
  const kept = await restoreBackup(settings, backup, { steps, isDiscarding: discard });
  console.log(`Restored ${what}.`);
  for (const place of kept) console.log(`What was there before is kept in ${place}`);
}

export async function copy(settings: Settings, only?: Deployment): Promise<void> {
  await copyToPostgres(settings, steps, only);
  console.log('Copied and verified. Start bingo-hall with these same settings.');
}

export function audit(settings: Settings): Promise<void> {
  return withDatabases(settings, async (databases) => {
    for (const deployment of DEPLOYMENTS) {
      const store = storeOf(settings, deployment);
      const onProgress = steps(`Auditing ${store.name}`);
      if (store.kind === 'sqlite')
        await opening(store, () => checkSqlite(store.file, 'quick_check'));
      const findings = await auditBooks(databases[deployment], onProgress);
      if (findings.length === 0) {
        console.log(`Cartella ${deployment} is clean: ${CHECK_NAMES.join(', ')}.`);
        continue;
      }
      process.exitCode = 1;
      console.log(
        `Cartella ${deployment} does not add up. Amounts are santim; each check shows up to ${MAX_FINDINGS}.`,
      );
      for (const { check, message } of findings) console.log(`  [${check}] ${message}`);
    }
  });
}
