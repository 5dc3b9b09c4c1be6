import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Db } from '@bingo-hall/mock-server/db/tables';
import { upgrade } from '@bingo-hall/mock-server/features/backups/upgrade';
import { connect } from '@bingo-hall/mock-server/plumbing/stores/open';
import { DatabaseSync } from '@photostructure/sqlite';
import { ServerProcess } from './server-process';

export const FIXTURES = fileURLToPath(new URL('../fixtures', import.meta.url));

/** Each is named after its last migration. Oldest first. */
export const FORMATS = readdirSync(FIXTURES)
  .filter((name) => /^\d{4}-/.test(name))
  .sort();

export const fixture = (part: 'data' | 'backup', format = FORMATS.at(-1)) =>
  join(FIXTURES, format, part);

/** A server, not yet started, on a copy of a fixture's data folder. */
export function serverOnFixture(env = {}, format?: string) {
  const server = new ServerProcess(env);
  cpSync(fixture('data', format), server.dataDir, { recursive: true });
  return server;
}

/** Migrated, and with no accounts in it if it is new. */
export async function openDataFolder(dataDir: string) {
  await upgrade({ dataDir }, () => undefined);
  return connect({ dataDir }, 'serving');
}

/** Every row of every table, in an order that does not depend on the store. */
export async function contentsOf(db: Db) {
  const contents: Record<string, Record<string, unknown>[]> = {};
  for (const { name } of await db.introspection.getTables()) {
    const rows = await db.selectFrom(name).selectAll().execute();
    contents[name] = rows
      .map((row) => ({ row, text: JSON.stringify(row) }))
      .sort((a, b) => (a.text < b.text ? -1 : 1))
      .map(({ row }) => row);
  }
  return contents;
}

/** For showing that not a byte of the databases changed. */
export function fingerprintOf(folder: string) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.sqlite'))
    .map((name) =>
      createHash('sha256')
        .update(readFileSync(join(folder, name)))
        .digest('hex'),
    );
}

/** Changes a database file behind the product's back. */
export function execIn(file: string, statements: string) {
  const db = new DatabaseSync(file);
  db.exec(statements);
  db.close();
}
