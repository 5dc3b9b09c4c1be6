import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import { sql } from 'kysely';
import { formatOf, type Format } from '../../db/migrate';
import { openPostgres, type Purpose } from '../../db/postgres';
import { withDb } from '../../db/snapshot';
import { openSqlite, readSqlite } from '../../db/sqlite';
import type { Db } from '../../db/tables';
import { failingAs } from '../../db/trouble';

export const URL_SETTINGS = { 1: 'BINGO_DATABASE_URL', 2: 'BINGO_DATABASE_URL_2' } as const;

/** The settings that say where data is. */
export interface DataLocations {
  readonly dataDir: string;
  readonly databaseUrls?: Partial<Record<Deployment, string>>;
  readonly backupDir?: string;
}

interface Named {
  readonly deployment: Deployment;
  /** Fit to print: it has no password. */
  readonly name: string;
}
export type SqliteStore = Named & { readonly kind: 'sqlite'; readonly file: string };
export type PostgresStore = Named & { readonly kind: 'postgres'; readonly url: string };

/** Where one deployment keeps its data. */
export type Store = SqliteStore | PostgresStore;

export function databaseFile(dataDir: string, deployment: Deployment): string {
  return join(dataDir, `deployment-${deployment}.sqlite`);
}

export function sqliteStore(dataDir: string, deployment: Deployment): SqliteStore {
  const file = databaseFile(dataDir, deployment);
  return { kind: 'sqlite', deployment, file, name: file };
}

export function storeOf({ dataDir, databaseUrls }: DataLocations, deployment: Deployment): Store {
  const url = databaseUrls?.[deployment];
  if (url === undefined) return sqliteStore(dataDir, deployment);
  const { host, pathname } = new URL(url);
  const name = `postgres://${host}${pathname} (${URL_SETTINGS[deployment]})`;
  return { kind: 'postgres', deployment, url, name };
}

export function storesOf(places: DataLocations): Store[] {
  return DEPLOYMENTS.map((deployment) => storeOf(places, deployment));
}

export function openStore(store: Store, purpose: Purpose = 'maintenance'): Db {
  return store.kind === 'sqlite' ? openSqlite(store.file) : openPostgres(store.url, purpose);
}

export function opening<Result>(
  store: Store,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  return failingAs(`${store.name} cannot be opened.`, work);
}

/** Looks without writing, and refuses a store that this release cannot use. */
export function inspect(store: Store): Promise<Format> {
  return opening(store, async () => {
    if (store.kind === 'postgres') return withDb(openStore(store), inspectPostgres);
    if (!existsSync(store.file)) return { state: 'empty', lastMigration: undefined };
    // To SQLite this is a new database, and a hall would find its money gone without a word.
    if (statSync(store.file).size === 0) {
      throw new Error('The file is empty. Use bingo-hall restore, or delete it to start afresh.');
    }
    return withDb(readSqlite(store.file), formatOf);
  });
}

async function inspectPostgres(db: Db): Promise<Format> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  if (rows[0]?.server_encoding !== 'UTF8') {
    throw new Error('It cannot hold Amharic. Create the database with the encoding UTF8.');
  }
  return formatOf(db);
}

/** For a command, which must not make an empty database where a setting is mistyped. */
export async function inspectFilled(store: Store): Promise<Format> {
  const format = await inspect(store);
  if (format.state !== 'empty') return format;
  const setting = store.kind === 'sqlite' ? 'BINGO_DATA_DIR' : URL_SETTINGS[store.deployment];
  throw new Error(`There is no data in ${store.name}. Check ${setting}.`);
}
