import type { Deployment } from '@bingo-hall/shared/sites';
import { withDb } from '../../db/snapshot';
import { failingAs } from '../../db/trouble';
import { hasAccounts } from '../../domain/accounts/accounts';
import { withScratchFolder } from '../../plumbing/files/scratch';
import { withoutServers } from '../../plumbing/stores/locks';
import { checkSqlite } from '../../plumbing/stores/sqlite-files';
import {
  inspect,
  inspectFilled,
  opening,
  openStore,
  sqliteStore,
} from '../../plumbing/stores/stores';
import { storesOf, type DataLocations, type Store } from '../../plumbing/stores/stores';
import { loadAll } from './load';
import type { Steps } from './make';

async function isEmpty(store: Store): Promise<boolean> {
  return (await inspect(store)).state === 'empty' || !(await withDb(openStore(store), hasAccounts));
}

/** Copies the data folder's SQLite files to the PostgreSQL databases that the settings name. */
export async function copyToPostgres(
  places: DataLocations,
  steps: Steps,
  only?: Deployment,
): Promise<void> {
  const pairs = storesOf(places)
    .filter(({ kind, deployment }) => kind === 'postgres' && deployment === (only ?? deployment))
    .map((into) => ({ from: sqliteStore(places.dataDir, into.deployment), into }));
  if (pairs.length === 0) {
    throw new Error(
      'Set BINGO_DATABASE_URL and BINGO_DATABASE_URL_2 to the databases to copy into.',
    );
  }
  for (const { from } of pairs) await inspectFilled(from);

  // A game played during the copy would be left behind.
  await withoutServers(
    pairs.flatMap(({ from, into }) => [from, into]),
    async () => {
      for (const { from, into } of pairs) {
        if (!(await isEmpty(into))) {
          throw new Error(
            `${into.name} already has accounts, and was left as it is. Copy into an empty database.`,
          );
        }
        steps(`Checking ${from.name}`);
        await opening(from, () => checkSqlite(from.file, 'quick_check'));
      }
      const loads = pairs.map(({ from, into }) => ({ file: from.file, into }));
      await failingAs('The data was not copied.', () =>
        withScratchFolder(places.dataDir, (scratch) => loadAll(loads, { scratch, steps })),
      );
    },
  );
}
