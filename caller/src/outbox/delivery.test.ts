import { ApiError, NetworkError } from '@bingo-hall/shared/client';
import { signal } from '@preact/signals';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';

const hallKey = signal('1/first');
const call = vi.fn();
const api = () => ({ call, supports: () => Promise.resolve(true) });
vi.doMock('../session/session', () => ({ transport: {}, hallKey, token: signal('t'), api }));
vi.doMock('../i18n/text', () => ({ errorText: String, t: () => ({ outbox: {} }) }));
vi.doMock('../i18n/loading', () => ({ withWords: (code) => code }));
vi.doMock('../ui/toasts', () => ({ warn: vi.fn() }));
const { deliver, deliveryError, queueRecord, sendHeartbeat } = await import('./delivery');
const { openRecordOf } = await import('./open-record');
const { outbox, post, readOutbox } = await import('./outbox');

const entry = (id, fields) => ({ hallKey: '1/first', game: { id }, ...fields });
const end = (id) => entry(id, { type: 'end', events: [], winners: [] });
const report = (id) => entry(id, { type: 'inspection', shortcut: 'F12' });
const sent = () => call.mock.calls.map(([name, { params }]) => [name, params?.gameId]);

beforeEach(() => void call.mockReset());

test('an entry on its way when another hall signs in waits for its own hall', async () => {
  const game = { id: 'game', number: 1 };
  await post([{ type: 'void', reason: 'Wrong bet', hallKey: '1/first', game }]);
  call.mockImplementationOnce(() => {
    hallKey.value = '1/second';
    return Promise.reject(new ApiError(404, { message: 'Game not found' }));
  });
  await deliver();

  hallKey.value = '1/first';
  expect(await readOutbox()).toHaveLength(1);
  await deliver();
  expect(call).toHaveBeenCalledTimes(2);
  expect(await readOutbox()).toEqual([]);
});

test('an entry that the server fails on holds up the rest of its own game, and no other', async () => {
  await post([end('stuck'), entry('stuck', { type: 'void', reason: 'Wrong bet' }), end('next')]);
  const failure = new ApiError(500, { message: 'Internal error' });
  call.mockRejectedValueOnce(failure);
  await deliver();
  expect(sent()).toEqual([
    ['endGame', 'stuck'],
    ['endGame', 'next'],
  ]);
  expect(deliveryError.value).toBe(failure);

  await deliver();
  expect(sent().slice(2)).toEqual([
    ['endGame', 'stuck'],
    ['requestVoid', 'stuck'],
  ]);
  expect(deliveryError.value).toBeUndefined();
});

test('a report of inspection waits unseen for the network, and holds up no End', async () => {
  await post([report('game'), end('game')]);
  call.mockRejectedValueOnce(new NetworkError(undefined));
  await deliver();
  expect(call).toHaveBeenCalledTimes(1);
  expect(outbox.value).toMatchObject([{ type: 'end' }]);

  call.mockRejectedValueOnce(new ApiError(503, {}));
  await deliver();
  expect(await readOutbox()).toMatchObject([{ type: 'inspection' }]);
  await deliver();
  expect(call).toHaveBeenLastCalledWith('reportInspection', { body: { detectionMethod: 'F12' } });
  expect(await readOutbox()).toEqual([]);
});

test('a claim and an End that are answered with nothing count as delivered', async () => {
  await post([entry('game', { type: 'claim', card: 1, isWinner: true, events: [] }), end('game')]);
  call.mockResolvedValue(undefined);
  await deliver();
  expect(sent().map(([name]) => name)).toEqual(['postEvents', 'endGame']);
  expect(await readOutbox()).toEqual([]);
});

test('a game sends each ball once, a heartbeat only in a long pause or on Resume, and a failure again', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const record = openRecordOf({ game: { id: 'game' }, events: [] });
  const dequeue = queueRecord(record);
  onTestFinished(() => void (dequeue(), vi.useRealTimers()));
  call.mockResolvedValue({});
  async function sentAfter(ms) {
    call.mockClear();
    vi.advanceTimersByTime(ms);
    await deliver();
    return call.mock.calls.map(([, { body }]) => body.events.length);
  }

  expect(await sentAfter(0)).toEqual([0]);
  record.saved = { ...record.saved, events: [{ type: 'called', calls: 1 }] };
  expect(await sentAfter(5000)).toEqual([1]);
  expect(await sentAfter(9000)).toEqual([]);
  call.mockRejectedValueOnce(new NetworkError(undefined));
  expect(await sentAfter(1000)).toEqual([0]);
  expect(await sentAfter(2000)).toEqual([0]);
  expect(await sentAfter(2000)).toEqual([]);

  sendHeartbeat(record);
  await deliver();
  expect(call).toHaveBeenCalledOnce();
});
