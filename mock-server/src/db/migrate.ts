import { Migrator, type Migration } from 'kysely';
import * as accounts from './migrations/0001-accounts';
import * as ledger from './migrations/0002-ledger';
import * as games from './migrations/0003-games';
import * as reports from './migrations/0004-reports';
import * as promotions from './migrations/0005-promotions';
import * as network from './migrations/0006-network';
import * as decks from './migrations/0007-decks';
import * as patternsAndVoices from './migrations/0008-patterns-and-voices';
import type { Db } from './tables';

/** A released migration is never edited: a change is a new one at the end. */
const MIGRATIONS: Record<string, Migration> = {
  '0001-accounts': accounts,
  '0002-ledger': ledger,
  '0003-games': games,
  '0004-reports': reports,
  '0005-promotions': promotions,
  '0006-network': network,
  '0007-decks': decks,
  '0008-patterns-and-voices': patternsAndVoices,
};

export async function migrate(db: Db, migrationTableSchema?: string): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider, migrationTableSchema }).migrateToLatest();
  if (error === undefined) return;
  const reason = error instanceof Error ? error.message : 'unknown reason';
  throw new Error(
    reason.startsWith('corrupted migrations')
      ? 'The database was written by a newer release of bingo-hall, and was left as it is.'
      : `The database could not be brought up to date: ${reason}`,
    { cause: error },
  );
}
