import { formatBirr } from '@bingo-hall/shared/money';
import { DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import { hasAccounts } from '../domain/accounts/accounts';
import { upgrade } from '../features/backups/upgrade';
import {
  createFirstAccounts,
  FIRST_HALL_CREDIT,
  FIRST_HALL_USERNAME,
  makeFirstSecrets,
} from '../features/first-start/first-accounts';
import { inTurn, markInUse } from '../plumbing/stores/locks';
import { connect, disconnect, type Databases } from '../plumbing/stores/open';
import { storesOf } from '../plumbing/stores/stores';
import { printSteps } from './progress';
import type { Settings } from './settings';
import { overseerLines, signInLine } from './sign-in-lines';

export interface ServedData {
  readonly databases: Databases;
  readonly close: () => Promise<void>;
}

/** Of several processes that start at once, the first sets the data up and prints its passwords. */
export function openForServing(settings: Settings): Promise<ServedData> {
  const stores = storesOf(settings);
  return inTurn(stores, async () => {
    await upgrade(settings, printSteps);
    const databases = connect(settings, 'serving');
    const marks = stores.filter((store) => store.kind === 'sqlite').map(markInUse);
    const close = async (): Promise<void> => {
      await disconnect(databases);
      for (const release of marks) await release();
    };
    try {
      await setUpEmptyDeployments(databases, settings);
    } catch (error) {
      await close();
      throw error;
    }
    return { databases, close };
  });
}

/** Gives every empty deployment its first accounts. */
async function setUpEmptyDeployments(databases: Databases, settings: Settings): Promise<void> {
  const empty: Deployment[] = [];
  for (const deployment of DEPLOYMENTS) {
    if (!(await hasAccounts(databases[deployment]))) empty.push(deployment);
  }
  if (empty.length === 0) return;

  const secrets = makeFirstSecrets(settings);
  // Printed first: a crash in between must not leave accounts whose passwords nobody saw.
  console.log(`
New accounts for Cartella ${empty.join(' and ')}. Write these down: they are shown only once.

${signInLine('Hall', FIRST_HALL_USERNAME, secrets.hallPassword)}   (${formatBirr(FIRST_HALL_CREDIT)} Birr of credit)
${overseerLines(secrets, settings)}`);
  for (const deployment of empty) {
    await createFirstAccounts(databases[deployment], secrets, new Date());
  }
}
