import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { formatBirr } from '@bingo-hall/shared/money';
import { DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import { migrate } from '../db/migrate';
import { openSqlite } from '../db/sqlite';
import type { Db } from '../db/tables';
import {
  createFirstAccounts,
  FIRST_HALL_CREDIT,
  FIRST_HALL_USERNAME,
  hasAccounts,
  makeFirstSecrets,
  SUPER_USERNAME,
} from '../operators/first-accounts';
import type { Settings } from './settings';

export type Databases = Record<Deployment, Db>;

export function databaseFile(dataDir: string, deployment: Deployment): string {
  return join(dataDir, `deployment-${deployment}.sqlite`);
}

export async function openDataFolder(dataDir: string): Promise<Databases> {
  const open = async (deployment: Deployment): Promise<Db> => {
    const file = databaseFile(dataDir, deployment);
    try {
      mkdirSync(dataDir, { recursive: true, mode: 0o700 });
      const db = openSqlite(file);
      await migrate(db);
      return db;
    } catch (error) {
      throw new Error(`${file} cannot be opened. ${(error as Error).message}`, { cause: error });
    }
  };
  return { 1: await open('1'), 2: await open('2') };
}

/** Gives every empty deployment its first accounts. */
export async function setUpEmptyDeployments(
  databases: Databases,
  settings: Settings,
): Promise<void> {
  const empty: Deployment[] = [];
  for (const deployment of DEPLOYMENTS) {
    if (!(await hasAccounts(databases[deployment]))) empty.push(deployment);
  }
  if (empty.length === 0) return;

  const secrets = makeFirstSecrets(settings);
  // Printed first: a crash in between must not leave accounts whose passwords nobody saw.
  console.log(`
New accounts for Cartella ${empty.join(' and ')}. Write these down: they are shown only once.

  Hall         username: ${FIRST_HALL_USERNAME}    password: ${secrets.hallPassword}   (${formatBirr(FIRST_HALL_CREDIT)} Birr of credit)
  Super-admin  username: ${SUPER_USERNAME}   password: ${settings.superPassword ? '(BINGO_SUPER_PASSWORD)' : secrets.superPassword}
  Owner's passcode: ${secrets.ownerPasscode}
  Master key: ${settings.masterKey ? '(BINGO_MASTER_KEY)' : secrets.masterKey}`);
  for (const deployment of empty) {
    await createFirstAccounts(databases[deployment], secrets, new Date());
  }
}
