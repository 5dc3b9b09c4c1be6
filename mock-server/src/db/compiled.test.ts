import { sql } from 'kysely';
import { expect, it, vi } from 'vitest';
import { compiledOnce } from './compiled';
import { openSqlite } from './sqlite';

it('builds a query once for a database and its transactions, and runs it with new values', async () => {
  const db = openSqlite(':memory:');
  const build = vi.fn((on, { a, b }) => on.selectNoFrom(sql`${a} - ${b} * ${2} + ${a}`.as('sum')));
  const run = compiledOnce(build);
  expect(await run(db, { a: 10, b: 1 })).toEqual([{ sum: 18 }]);
  expect(await db.transaction().execute((trx) => run(trx, { b: 5, a: 7 }))).toEqual([{ sum: 4 }]);
  expect(build).toHaveBeenCalledOnce();
  await db.destroy();
});

it('writes a fixed limit into the statement, and keeps a given one as a parameter', async () => {
  const db = openSqlite(':memory:');
  const numbers = (on) => on.selectFrom(sql`json_each('[1, 2, 3]')`.as('numbers')).select('value');
  const [fixed, given] = [
    vi.fn((on) => numbers(on).limit(2)),
    (on, { count }) => numbers(on).limit(count),
  ];
  expect(await compiledOnce(fixed)(db, {})).toHaveLength(2);
  expect(fixed.mock.results[0].value.compile().sql).toMatch(/limit 2$/);
  expect(await compiledOnce(given)(db, { count: 1 })).toHaveLength(1);
  await db.destroy();
});
