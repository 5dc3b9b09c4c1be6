import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { DEPLOYMENTS, type SiteProfile } from '@bingo-hall/shared/sites';
import { sql } from 'kysely';
import { migrate } from '../db/migrate';
import { openSqlite } from '../db/sqlite';
import type { Db } from '../db/tables';
import { fillWithDemo } from '../demo/fill';
import { DEMO_CASHIERS, DEMO_HALLS, DEMO_PEOPLE, DEMO_RESELLER } from '../demo/halls';
import type { DemoSecrets } from '../demo/people';
import { siteProfilesFile } from '../domain/settings/site-profiles';
import { makeFirstSecrets } from '../features/first-start/first-accounts';
import { SECURE_RANDOM } from '../plumbing/crypto/random';
import { ensureFolder } from '../plumbing/files/folders';
import { renameDurably } from '../plumbing/files/replace';
import { databaseFile } from '../plumbing/stores/stores';
import type { Settings } from './settings';
import { overseerLines, signInLine } from './sign-in-lines';

const SITE_PROFILES: SiteProfile[] = ['localhost', '127.0.0.1'].map((match) => ({
  match,
  hasAnnouncement: true,
}));

/** Gives the settings that serve the demo, having filled its folder if there was none. */
export async function prepareDemo(settings: Settings, days: number): Promise<Settings> {
  const dataDir = `${settings.dataDir}-demo`;
  if (existsSync(databaseFile(dataDir, '1'))) {
    console.log(
      'The demo keeps the sign-ins that it first printed. Delete its folder to start afresh.',
    );
    return { ...settings, dataDir };
  }

  const cashierPin = String(1000 + SECURE_RANDOM.below(9000));
  const secrets = { ...makeFirstSecrets(settings), cashierPin };
  const databases = { 1: await openInMemory(), 2: await openInMemory() };
  console.log(`Playing ${days} days of games in ${DEMO_HALLS.length} made-up halls...`);
  await fillWithDemo(databases, { secrets, days, now: new Date(), onProgress: progressPrinter() });
  // Printed first: a crash in between must not leave accounts whose passwords nobody saw.
  console.log(signInLines(secrets, settings));

  ensureFolder(dataDir);
  writeFileSync(siteProfilesFile(dataDir), JSON.stringify(SITE_PROFILES, null, 2));
  // The first deployment's file is moved last, since its presence is taken to mean a complete demo.
  for (const deployment of DEPLOYMENTS.toReversed()) {
    await saveAs(databases[deployment], databaseFile(dataDir, deployment));
  }
  return { ...settings, dataDir };
}

async function openInMemory(): Promise<Db> {
  const db = openSqlite(':memory:');
  await migrate(db);
  return db;
}

async function saveAs(db: Db, file: string): Promise<void> {
  const partial = `${file}.partial`;
  rmSync(partial, { force: true });
  await sql`vacuum into ${partial}`.execute(db);
  await db.destroy();
  await renameDurably(partial, file);
}

function progressPrinter(): (percent: number) => void {
  let printed = 0;
  return (percent) => {
    if (percent < printed + 10) return;
    printed = percent - (percent % 10);
    console.log(`  ${printed}%`);
  };
}

function signInLines(secrets: DemoSecrets, settings: Settings): string {
  const halls = DEMO_HALLS.map(
    ({ username, deployment }) =>
      `${signInLine('Hall', username, secrets.hallPassword)}   (Cartella ${deployment})`,
  );
  return `
The demo's accounts. Write these down: they are shown only once.

${halls.join('\n')}
  ${'Cashiers'.padEnd(12)} PIN: ${secrets.cashierPin}   (${DEMO_CASHIERS.join(', ')}, in each hall)
${signInLine('Owner', DEMO_PEOPLE.owner, secrets.hallPassword)}   (all three halls)
${signInLine('Accountant', DEMO_PEOPLE.accountant, secrets.hallPassword)}
${signInLine('Reseller', DEMO_RESELLER.username, secrets.hallPassword)}
${overseerLines(secrets, settings)}`;
}
