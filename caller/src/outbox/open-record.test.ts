import { ballLabel, builtInDeck } from '@bingo-hall/shared/cards';
import { ApiError, NetworkError } from '@bingo-hall/shared/client';
import { patternNamed } from '@bingo-hall/shared/patterns';
import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { game as english } from '../i18n/catalogues/en';

const call = vi.fn();
const supports = vi.fn();
const warn = vi.fn();
vi.doMock('../session/session', () => ({
  transport: {},
  hallKey: signal('1/hall'),
  token: signal('t'),
  api: () => ({ call, supports }),
}));
vi.doMock('../i18n/text', () => ({ errorText: String, t: () => english }));
vi.doMock('../i18n/loading', () => ({ withWords: (code) => code }));
vi.doMock('../ui/toasts', () => ({ warn }));
const { deliver, deliverAll, deliverRecord, queueRecord, sendHeartbeat } =
  await import('./delivery');
const { claimEntries, endEntry } = await import('./entries');
const { openRecordOf } = await import('./open-record');
const { post, readOutbox, replaceEntry } = await import('./outbox');

const balls = Array.from({ length: 75 }, (_, index) => index + 1);
const cards = builtInDeck().slice(0, 3);
const game = { id: 'g', hallKey: '1/hall', balls, cards, patterns: [patternNamed('any')] };
const called = (calls) => ({ type: 'called', ball: ballLabel(calls), calls });
const events = [called(1), { type: 'checked', card: 2, calls: 1 }, called(2)];
const open = { game, events } as never;
const routes = () => call.mock.calls.map(([name]) => name);
let dequeue: (() => void) | undefined;

function play() {
  const record = openRecordOf(open);
  dequeue = queueRecord(record);
  return record;
}

beforeEach(() => {
  call.mockReset().mockResolvedValue({});
  supports.mockResolvedValue(true);
  warn.mockReset();
});

afterEach(async () => {
  dequeue?.();
  for (const { key } of await readOutbox()) await replaceEntry(key, undefined);
});

test('a claim travels once, as an event, and a heartbeat follows', async () => {
  const record = play();
  await deliver();
  sendHeartbeat(record);
  await deliver();
  expect(routes()).toEqual(Array(3).fill('postEvents'));
  expect(call.mock.calls.flatMap(([, { body }]) => body.events)).toEqual(events);
  expect(call.mock.lastCall[1].body).toMatchObject({ from: 3, events: [] });
  expect(claimEntries(open, record.sentCount.value)).toEqual([]);
});

test('the base API hears only the claim, and a verdict that differs is reported', async () => {
  supports.mockResolvedValue(false);
  call.mockResolvedValue({ isWinner: true });
  play();
  await deliver();
  await deliver();
  expect(routes()).toEqual(['isWinner']);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("server's verdict is different"));
});

test('a claim that the base API refuses is kept for the cashier', async () => {
  supports.mockResolvedValue(false);
  call.mockRejectedValue(new ApiError(400, { message: 'No such card' }));
  const record = play();
  await deliver();
  expect(await readOutbox()).toMatchObject([{ card: 2, refused: { message: 'No such card' } }]);
  expect(record.sentCount.value).toBe(3);
});

test.each([
  ['lost', () => Promise.reject(new ApiError(409, { message: 'Taken', code: 'takenOver' }))],
  ['ended', () => Promise.resolve({ status: 'finished' })],
])('the claim of a game that was %s goes by itself', async (_, answer) => {
  await post(claimEntries(open, 0));
  call.mockImplementationOnce(answer);
  await deliver();
  expect(routes()).toEqual(['postEvents', 'isWinner']);
  expect(await readOutbox()).toEqual([]);
});

test('a server that was restored from a backup is sent the whole record again', async () => {
  const record = play();
  await deliver();
  call.mockRejectedValueOnce(new ApiError(409, { message: 'The server has only 0 events' }));
  sendHeartbeat(record);
  await deliver();
  call.mockClear();
  await deliver();
  expect(call.mock.calls.flatMap(([, { body }]) => body.events)).toEqual(events);
  expect(record.error.value).toBeUndefined();
});

test('a longer record on the server stops the game here, but not one that another tab calls', async () => {
  call.mockResolvedValue({ received: 9 });
  expect(await deliverRecord(open)).toBeUndefined();
  const record = play();
  await deliver();
  expect(record.error.value).toMatchObject({ refusal: { code: 'recordDiverged' } });
});

test('events wait for the network, and take turns with a backlog once it is back', async () => {
  await post(['a', 'b'].map((id) => endEntry({ game: { ...game, id }, events } as never, [])));
  const record = play();
  call.mockRejectedValueOnce(new NetworkError(undefined));
  await deliver();
  expect([record.error.value, record.sentCount.value]).toEqual([expect.any(NetworkError), 0]);
  await deliver();
  expect(routes().slice(1)).toEqual(['postEvents', 'endGame', 'postEvents', 'endGame']);
});

test("a request that hangs does not hold up its game's End", async () => {
  call.mockReturnValueOnce(new Promise(() => undefined));
  play();
  void deliver();
  await vi.waitFor(() => expect(call).toHaveBeenCalled());
  dequeue();
  await post([endEntry(open, [])]);
  await deliverAll();
  expect(routes()).toEqual(['postEvents', 'endGame']);
});
