import { ApiError, NetworkError } from '@bingo-hall/shared/client';
import { rowOrder } from '@bingo-hall/shared/network';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { gather } from '../api/gather';
import { mergedOrder, mergedPage, walkMerged } from './merge';

const DEPLOYMENTS = ['1', '2'] as const;

// So few ids, names and amounts that both deployments often hold the same.
const part = fc.uniqueArray(
  fc.record({
    _id: fc.nat(90).map((id) => String(id).padStart(2, '0')),
    username: fc.constantFrom('abel', 'Abel', 'bole', 'Zed', 'ሀዋሳ', 'bole-2'),
    wallet: fc.integer({ min: -2, max: 3 }),
    lastLoginTime: fc.constantFrom(null, '2026-01-01', '2026-02-01'),
  }),
  { selector: ({ _id }) => _id, maxLength: 70, size: 'max' },
);
const network = fc.record({
  parts: fc.record({ 1: part, 2: part }),
  field: fc.constantFrom('username', 'wallet', 'lastLoginTime'),
  direction: fc.constantFrom('ASC', 'DESC'),
  q: fc.constantFrom('', '', 'b', 'bole', 'nobody'),
});

const matching = ({ parts, q }, deployment) =>
  parts[deployment]
    .filter(({ username }) => username.toLowerCase().includes(q))
    .map((row) => ({ ...row, deployment }));

/** Sorts without the code under test. */
function joined(given, deployments = DEPLOYMENTS) {
  const keyOf = ({ [given.field]: value, _id }) =>
    `${typeof value === 'number' ? value + 5 : (value ?? '').toLowerCase()} ${_id}`;
  const sign = given.direction === 'ASC' ? 1 : -1;
  return deployments
    .flatMap((deployment) => matching(given, deployment))
    .sort((a, b) => sign * (Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b))));
}

/** Two servers, of which the second stops after `lifetime` answers. */
function served(given, lifetime = Infinity) {
  const valueOf = (row) => row[given.field];
  const list = {
    rowsSent: 0,
    deployments: DEPLOYMENTS,
    order: mergedOrder(valueOf, given.direction),
    async read(deployment, { first, count, after }) {
      if (deployment === '2' && lifetime-- <= 0) throw new NetworkError('down');
      const all = matching(given, deployment).sort(rowOrder(valueOf, given.direction));
      const start = all.findIndex(({ _id }) => _id === after) + 1 + first;
      const rows = all.slice(start, start + count);
      list.rowsSent += rows.length;
      return { rows, total: all.length };
    },
  };
  return list;
}

async function walked(list, count) {
  const rows = [];
  const onRows = (more) => rows.push(...more);
  const missing = await walkMerged(list, { count, onRows, signal: new AbortController().signal });
  return { rows, missing };
}

const perPage = fc.integer({ min: 1, max: 12 });

afterEach(() => vi.useRealTimers());

test('any sort, filter and page of the merged list equals the same on the two lists joined', () =>
  fc.assert(
    fc.asyncProperty(network, fc.nat(120), perPage, async (given, first, count) => {
      const [all, list] = [joined(given), served(given)];
      expect(await mergedPage(list, first, count)).toEqual({
        rows: all.slice(first, first + count),
        total: all.length,
        missing: [],
      });
      expect(list.rowsSent).toBeLessThanOrEqual(4 * count + 2 * Math.log2(first + 1) + 4);
    }),
    { numRuns: 500 },
  ));

test('an export holds the two lists joined, in order', () =>
  fc.assert(
    fc.asyncProperty(network, perPage, async (given, count) => {
      expect(await walked(served(given), count)).toEqual({ rows: joined(given), missing: [] });
    }),
  ));

test("whenever a deployment stops, a page is whole or else exactly the other's, and says which", () =>
  fc.assert(
    fc.asyncProperty(network, fc.nat(60), perPage, fc.nat(3), async (given, first, count, life) => {
      const { rows, total, missing } = await mergedPage(served(given, life), first, count);
      const all = joined(
        given,
        DEPLOYMENTS.filter((deployment) => !missing.includes(deployment)),
      );
      expect({ rows, total }).toEqual({ rows: all.slice(first, first + count), total: all.length });
      if (life === 0) expect(missing).toEqual(['2']);
    }),
    { numRuns: 300 },
  ));

test("an export that loses a deployment keeps all the other's rows, and says that it is partial", () =>
  fc.assert(
    fc.asyncProperty(network, perPage, fc.nat(3), async (given, count, life) => {
      const { rows, missing } = await walked(served(given, life), count);
      const sent = joined(given, ['2']).slice(0, life * count);
      const isSent = (row) => row.deployment === '1' || sent.some(({ _id }) => _id === row._id);
      expect(rows).toEqual(joined(given).filter(isSent));
      expect(missing).toEqual(sent.length === life * count ? ['2'] : []);
    }),
  ));

test('a deployment is given up three seconds after the other has answered, however late that is', async () => {
  vi.useFakeTimers();
  async function missingWith(delays) {
    const gathered = gather(
      DEPLOYMENTS,
      (deployment, signal) =>
        new Promise((resolve, reject) => {
          setTimeout(resolve, delays[deployment]);
          signal.addEventListener('abort', reject);
        }),
    );
    await vi.runAllTimersAsync();
    return (await gathered).missing;
  }
  expect(await missingWith({ 1: 3200, 2: 100 })).toEqual(['1']);
  expect(await missingWith({ 1: 9000, 2: 11_000 })).toEqual([]);
});

test('after a refusal the other deployment gets six seconds, and after a fault all thirty', async () => {
  vi.useFakeTimers();
  async function waitAfter(error) {
    const start = Date.now();
    const ended = gather(DEPLOYMENTS, (deployment, signal) =>
      deployment === '1'
        ? Promise.reject(error)
        : new Promise((_, reject) => signal.addEventListener('abort', reject)),
    ).catch(() => Date.now() - start);
    await vi.runAllTimersAsync();
    return ended;
  }
  expect(await waitAfter(new ApiError(401, undefined))).toBe(6000);
  expect(await waitAfter(new ApiError(502, undefined))).toBe(30_000);
  expect(await waitAfter(new NetworkError('down'))).toBe(30_000);
});

test('with no answer at all there is a failure, not an empty list', async () => {
  const errors = { 1: new NetworkError('down'), 2: new ApiError(400, { message: 'Bad filter' }) };
  const list = { ...served({}), read: (deployment) => Promise.reject(errors[deployment]) };
  await expect(mergedPage(list, 0, 10)).rejects.toBe(errors[2]);
  await expect(walked(list, 10)).rejects.toBe(errors[2]);
});
