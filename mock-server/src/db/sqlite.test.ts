import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, it, onTestFinished, vi } from 'vitest';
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

it('answers a transaction only after a sync that began after its commit, and shares that sync', async () => {
  const file = join(newFolder(), 'a.sqlite');
  await withDb(openSqlite(file), async (db) => {
    await sql`create table numbers (n integer)`.execute(db);
    const handle = await open(file + '-wal');
    const finishers = [];
    const datasync = vi
      .spyOn(Object.getPrototypeOf(handle), 'datasync')
      .mockImplementation(() => new Promise((resolve) => finishers.push(resolve)));
    onTestFinished(() => datasync.mockRestore());
    await handle.close();
    const answered = [];
    const add = (n) =>
      db
        .transaction()
        .execute((trx) => sql`insert into numbers values (${n})`.execute(trx))
        .then(() => answered.push(n));
    const stored = async () => (await sql`select n from numbers`.execute(db)).rows.length;

    const first = add(1);
    await expect.poll(() => finishers.length).toBe(1);
    const others = Promise.all([add(2), add(3)]);
    await expect.poll(stored).toBe(3);
    expect(answered).toEqual([]);
    finishers[0]();
    await first;
    await expect.poll(() => finishers.length).toBe(2);
    expect(answered).toEqual([1]);
    finishers[1]();
    await others;
    expect(datasync).toHaveBeenCalledTimes(2);
    // A write outside a transaction is synced by SQLite itself.
    expect((await sql`pragma synchronous`.execute(db)).rows).toEqual([{ synchronous: 2 }]);
  });
});

it('commits in a file whose log has been switched off', async () => {
  const folder = newFolder();
  await withDb(openSqlite(join(folder, 'a.sqlite')), async (db) => {
    await sql`pragma journal_mode = delete`.execute(db);
    await db.transaction().execute((trx) => sql`create table numbers (n integer)`.execute(trx));
    expect(readdirSync(folder)).toEqual(['a.sqlite']);
  });
});
