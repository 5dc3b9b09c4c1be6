import { expect, it } from 'vitest';
import { NEEDS_NO_ANSWER, pipelined } from './pipeline';

function connection() {
  const sent = [];
  const query = pipelined(
    (text) => new Promise((resolve, reject) => sent.push({ text, resolve, reject })),
  );
  return { sent, query: (text) => query(text, []) };
}
async function transaction() {
  const { sent, query } = connection();
  const begun = query('begin');
  sent[0].resolve({ rows: [] });
  await begun;
  return { sent, query };
}
const WRITE = `${NEEDS_NO_ANSWER}insert`;
const isSettled = (promise) =>
  Promise.race([promise.then(() => true), new Promise((done) => setImmediate(done, false))]);

it('a transaction goes on past its writes, and its commit waits for them all', async () => {
  const { sent, query } = await transaction();
  await query(WRITE);
  const commit = query('commit');
  expect(sent.map(({ text }) => text)).toEqual(['begin', WRITE, 'commit']);
  expect(await isSettled(commit)).toBe(false);
  for (const { resolve } of sent) resolve({ rows: [] });
  expect(await isSettled(commit)).toBe(true);
});

it('every later read fails with the first cause, and a rollback clears it', async () => {
  const { sent, query } = await transaction();
  await query(WRITE);
  const reads = Promise.allSettled([query('select 1'), query('select 2')]);
  sent.slice(1).forEach(({ reject }, index) => reject(index ? 'aborted' : 'deadlock'));
  expect((await reads).map(({ reason }) => reason)).toEqual(['deadlock', 'deadlock']);

  const rollback = query('rollback');
  sent.at(-1).resolve({ rows: [] });
  expect(await rollback).toEqual({ rows: [] });
});

it('outside a transaction, a write is waited for', async () => {
  const { sent, query } = await transaction();
  const commit = query('commit');
  for (const { resolve } of sent) resolve({ rows: [] });
  await commit;
  expect(await isSettled(query(WRITE))).toBe(false);
});

it('a transaction that could not begin says so before anything is sent behind it', async () => {
  const { sent, query } = connection();
  const begun = query('begin');
  sent[0].reject('cancelled');
  await expect(begun).rejects.toBe('cancelled');
});
