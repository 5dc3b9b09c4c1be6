import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { withDb } from './snapshot';
import { openSqlite, readSqlite } from './sqlite';
import { troubleOf } from './trouble';

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'bingo-sqlite-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

it('lets go of the file when it is closed, whatever statements it has run', async () => {
  const folder = newFolder();
  await withDb(openSqlite(join(folder, 'a.sqlite')), async (db) => {
    await sql`create table numbers (n integer primary key)`.execute(db);
    // Enough for the engine to optimise the code that holds the statements.
    for (let n = 0; n < 5000; n++) await sql`select ${n} from numbers`.execute(db);
    await db.transaction().execute(async (trx) => {
      for await (const row of trx.selectFrom('sqlite_master').select('name').stream()) {
        expect(row).toEqual({ name: 'numbers' });
      }
    });
    await expect(sql`insert into numbers values (1), (1)`.execute(db)).rejects.toThrow('UNIQUE');
    expect(readdirSync(folder)).toContain('a.sqlite-wal');
  });
  expect(readdirSync(folder)).toEqual(['a.sqlite']);
});

it.each(['', 'returning text'])('knows a full disk, in an insert %s', async (ending) => {
  const failure = await withDb(openSqlite(':memory:'), async (db) => {
    await sql`create table texts (text text)`.execute(db);
    await sql`pragma max_page_count = 5`.execute(db);
    return sql`insert into texts values (${'x'.repeat(1e5)}) ${sql.raw(ending)}`.execute(db);
  }).catch(troubleOf);
  expect(failure).toBe('full');
});

it('knows a file that is no database', async () => {
  const file = join(newFolder(), 'a.sqlite');
  writeFileSync(file, 'x'.repeat(5000));
  const read = withDb(readSqlite(file), (db) => db.introspection.getTables());
  expect(await read.catch(troubleOf)).toBe('damaged');
});
