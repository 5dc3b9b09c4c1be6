import { pruneSpentRows } from '@bingo-hall/mock-server/domain/clock/prune';
import { addRunningTime } from '@bingo-hall/mock-server/domain/clock/running-time';
import { beforeEach, describe, expect, it } from 'vitest';
import { PASSWORD, SUPER_PASSWORD } from '../support/server-process';
import { startTestApi } from '../support/test-api';

const MINUTE = 60_000;
const DAY = 86_400_000;
const api = await startTestApi();
const rightTime = api.clock.now;

const bootIn = (year) => (api.clock.now = new Date(`${year}-01-01T06:00:00Z`));
const setClockRight = () => (api.clock.now = rightTime);
const statusOf = async (who) => (await who.send('GET', '/admin/validate-token')).status;
const tryPassword = async (username, password) =>
  (await api.as().send('POST', '/admin/login', { username, password })).status;

/** As the server's housekeeping does. */
async function run(ms) {
  const minutes = await addRunningTime(api.db, ms, api.advance(ms));
  return pruneSpentRows(api.db, minutes);
}

beforeEach(setClockRight);

// First, since the other tests leave records in the future.
it('tells the cashier and the super-admin of a time before the newest record', async () => {
  const hall = await api.newHall();
  const warning = async () => {
    const admin = await api.signIn('super', SUPER_PASSWORD);
    const { clockWarning } = await admin.get('/admin/server-status');
    const cashier = await api.signIn(hall.username, PASSWORD);
    expect((await cashier.get('/game/next')).clockWarning).toEqual(clockWarning);
    return clockWarning;
  };
  const confirm = async () =>
    (await api.signIn('super', SUPER_PASSWORD)).send('POST', '/admin/confirm-clock');
  expect(await warning()).toBeUndefined();

  bootIn(2001);
  await hall.start();
  expect(await warning()).toEqual({
    serverTime: '2001-01-01T06:00:00.000Z',
    newestRecord: rightTime.toISOString(),
  });
  expect((await confirm()).body.code).toBe('clockStillWrong');

  bootIn(2037);
  await (
    await api.signIn(hall.username, PASSWORD)
  ).post('/admin/update-jackpot-settings', {
    jackpotEnabled: true,
    jackpotContributionRate: 0.05,
  });
  setClockRight();
  expect((await warning()).newestRecord).toBe('2037-01-01T06:00:00.000Z');
  await confirm();
  expect(await warning()).toBeUndefined();
  bootIn(2001);
  expect((await warning()).newestRecord).toBe(rightTime.toISOString());
});

describe('a boot in 2037', () => {
  it('prunes no key and no token', async () => {
    const hall = await api.newHall();
    const { gameId } = await hall.start({}, { 'idempotency-key': 'kept' });
    bootIn(2037);
    await api.signIn(hall.username, PASSWORD);
    expect(await run(30 * MINUTE)).toBe(0);
    setClockRight();
    expect((await hall.start({}, { 'idempotency-key': 'kept' })).gameId).toBe(gameId);
  });

  it('leaves no token, gate, ticket, lockout or failure behind it', async () => {
    const { username } = await api.newHall();
    bootIn(2037);
    const hall = await api.newHall();
    const held = [hall, await hall.gate('settings'), await api.signIn('super', SUPER_PASSWORD)];
    const ticket = await hall.post('/bonus-site/ticket');
    for (let failure = 0; failure < 10; failure++) await tryPassword(username, 'wrong');
    expect(await tryPassword(username, PASSWORD)).toBe(429);

    setClockRight();
    expect(await Promise.all(held.map(statusOf))).toEqual([401, 401, 401]);
    expect((await api.as().send('POST', '/bonus-site/redeem', ticket)).status).toBe(401);
    expect(await tryPassword(username, 'wrong')).toBe(401);
    expect(await tryPassword(username, PASSWORD)).toBe(200);
    expect(await (await api.signIn('super', SUPER_PASSWORD)).get('/admin/lockouts')).toEqual([]);
  });

  it('does not keep its games at the top of the list, nor silence inspect reports', async () => {
    const hall = await api.newHall();
    const report = { detectionMethod: 'F12' };
    bootIn(2037);
    const misdated = await api.signIn(hall.username, PASSWORD);
    await misdated.post('/game/start', { bettingAmount: 10, cardPaletteNumbers: [1, 2, 3] });
    await misdated.post('/inspect/inspect-attempts', report);

    setClockRight();
    const { gameId } = await hall.start();
    expect((await hall.lastGame()).gameId).toBe(gameId);
    await hall.post('/inspect/inspect-attempts', report);
    const admin = await api.signIn('super', SUPER_PASSWORD);
    expect(await admin.get('/inspect/inspect-attempts')).toHaveLength(2);
  });
});

it("a boot in 2001 keeps the cashier signed in, but revives nobody else's token", async () => {
  const hall = await api.newHall();
  const held = [hall, await hall.gate('settings'), await api.signIn('super', SUPER_PASSWORD)];
  bootIn(2001);
  expect(await Promise.all(held.map(statusOf))).toEqual([200, 401, 401]);
});

it('keeps a key for 90 days of running, whatever its date', async () => {
  await run(100 * DAY);
  const today = api.clock.now;
  const hall = await api.newHall();
  bootIn(2001);
  await hall.start({}, { 'idempotency-key': 'misdated' });
  const keys = async () => (await api.db.selectFrom('write_keys').selectAll().execute()).length;
  api.clock.now = today;
  await run(90 * DAY);
  expect(await keys()).toBe(1);
  await run(DAY);
  expect(await keys()).toBe(0);
});

it('counts the running time of two processes on one database once', async () => {
  const tick = (afterMs) => addRunningTime(api.db, 30 * MINUTE, api.advance(afterMs));
  const start = await tick(0);
  expect([await tick(10 * MINUTE), await tick(20 * MINUTE)]).toEqual([start + 10, start + 30]);
});
