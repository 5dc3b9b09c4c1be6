import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { REGISTER, signInAsSuper } from '../support/network';
import { PASSCODE, PASSWORD, SUPER_PASSWORD } from '../support/server-process';
import { startBody, startTestApi } from '../support/test-api';

const api = await startTestApi({ trustedProxies: ['127.0.0.1'] });
const direct = await startTestApi();
const MINUTE = 60_000;

const from = (address) => ({ 'x-forwarded-for': address });
const signIn = async (address, username, password = 'not-the-one', at = api) =>
  (await at.as().send('POST', '/admin/login', { username, password }, from(address))).status;

async function fail(times, attempt) {
  for (let count = 0; count < times; count++) expect(await attempt(count)).toBeOneOf([401, 403]);
}

describe('throttling', () => {
  it('answers 429 for 15 minutes after ten failures for one name from one address', async () => {
    const hall = await api.newHall();
    const neighbour = await api.newHall();
    await fail(9, () => signIn('10.0.0.1', hall.username));
    expect(await signIn('10.0.0.1', hall.username, PASSWORD)).toBe(200);
    await fail(1, () => signIn('10.0.0.1', ` ${hall.username.toUpperCase()}`));

    api.advance(15 * MINUTE - 1000);
    const body = { username: hall.username, password: PASSWORD };
    expect(await api.as().send('POST', '/admin/login', body, from('10.0.0.1'))).toMatchObject({
      status: 429,
      headers: { 'retry-after': '1' },
    });
    expect([
      await signIn('10.0.0.2', hall.username, PASSWORD),
      await signIn('10.0.0.1', neighbour.username, PASSWORD),
    ]).toEqual([200, 200]);
    await hall.start({}, from('10.0.0.1'));
    api.advance(1000);
    expect(await signIn('10.0.0.1', hall.username, PASSWORD)).toBe(200);
  });

  it('forgets a failure after 15 minutes', async () => {
    const hall = await api.newHall();
    await fail(9, () => signIn('10.0.7.1', hall.username));
    api.advance(15 * MINUTE);
    await fail(9, () => signIn('10.0.7.1', hall.username));
    expect(await signIn('10.0.7.1', hall.username, PASSWORD)).toBe(200);
  });

  it('is lifted by a new password', async () => {
    const hall = await api.newHall();
    await fail(10, () => signIn('10.0.8.1', hall.username));
    await (await hall.gate('settings')).put('/admin/password', { newPassword: 'a-new-one' });
    expect(await signIn('10.0.8.1', hall.username, 'a-new-one')).toBe(200);
  });

  it('counts gates, and the passwords and master keys that confirm an action', async () => {
    const hall = await api.newHall();
    const admin = await signInAsSuper(api);
    const gate = async (passcode) =>
      (
        await hall.send(
          'POST',
          '/admin/gate',
          { feature: 'bonuses', username: hall.username, passcode },
          from('10.0.1.1'),
        )
      ).status;
    await fail(10, () => gate('not-the-one'));
    expect(await gate(PASSCODE)).toBe(429);

    const topUp = async (password) =>
      (await admin.topUp(hall, 10_000, { password }, from('10.0.1.1'))).status;
    const reset = { adminId: hall.id, newPassword: 'a-new-one', masterKey: 'not-the-one' };
    await fail(5, () => topUp('not-the-one'));
    await fail(
      5,
      async () =>
        (await admin.send('POST', '/admin/change-password', reset, from('10.0.1.1'))).status,
    );
    expect([await topUp(SUPER_PASSWORD), await hall.wallet()]).toEqual([429, 10_000]);
  });

  it('is not outrun by guesses sent at once, and does not count right ones', async () => {
    const hall = await api.newHall();
    const atOnce = (password) =>
      Promise.all(Array.from({ length: 30 }, () => signIn('10.0.2.1', hall.username, password)));
    expect(new Set(await atOnce(PASSWORD))).toEqual(new Set([200]));
    expect((await atOnce('not-the-one')).sort()).toEqual([
      ...Array(10).fill(401),
      ...Array(20).fill(429),
    ]);
  });

  it.each([
    ['an IPv6 network', (count) => `2001:db8:0:1::${count + 1}`],
    ['an address with a port', (count) => `10.0.5.1:${4000 + count}`],
  ])('takes %s for one address', async (_, addressOf) => {
    await fail(10, (count) => signIn(addressOf(count), 'hall'));
    expect(await signIn(addressOf(10), 'hall')).toBe(429);
  });

  it('counts a repeated registration that tries another password', async () => {
    const admin = await signInAsSuper(api);
    const headers = { ...from('10.0.6.1'), 'idempotency-key': 'again' };
    const register = async (password) =>
      (await admin.send('POST', REGISTER, { username: 'twice', password }, headers)).status;
    await register(PASSWORD);
    for (let count = 0; count < 10; count++) expect(await register(`a-guess-${count}`)).toBe(409);
    expect(await register(PASSWORD)).toBe(429);
  });

  it('locks a whole address out after 100 failures, until the super-admin lifts it', async () => {
    const hall = await api.newHall();
    const admin = await signInAsSuper(api);
    await fail(100, (count) => signIn('10.0.3.1', `guess-${count}`));
    expect(await signIn('10.0.3.1', hall.username, PASSWORD)).toBe(429);
    const lockout = (await admin.get('/admin/lockouts')).find(
      ({ ipAddress }) => ipAddress === '10.0.3.1',
    );
    expect(lockout.username).toBeNull();
    await admin.send('DELETE', `/admin/lockouts/${lockout.id}`);
    expect(await signIn('10.0.3.1', hall.username, PASSWORD)).toBe(200);
  });

  it('believes X-Forwarded-For only from a trusted proxy', async () => {
    await fail(10, (count) => signIn(`10.0.4.${count}`, 'hall', undefined, direct));
    expect(await signIn('10.0.4.99', 'hall', undefined, direct)).toBe(429);
  });
});

it("ends the super-admin's sign-in after 12 hours, and never lets a bare token change its password", async () => {
  const admin = await signInAsSuper(direct);
  expect((await admin.send('PUT', '/admin/password', { newPassword: 'a-new-one' })).status).toBe(
    403,
  );
  expect(
    (
      await admin.send('POST', '/admin/change-password', {
        adminId: admin.id,
        newPassword: 'a-new-one',
        password: SUPER_PASSWORD,
      })
    ).body.message,
  ).toMatch(/^masterKey/);
  direct.advance(12 * 60 * MINUTE);
  expect((await admin.send('GET', '/admin/transactions')).status).toBe(401);
});

describe('a request whose body comes late', () => {
  async function sendAround(hall, path, body, meanwhile) {
    const payload = new PassThrough();
    const headers = { authorization: `Bearer ${hall.token}`, 'content-type': 'application/json' };
    const answer = api.app
      .inject({ method: 'POST', url: `/api${path}`, headers, payload })
      .then(({ statusCode }) => statusCode);
    await sleep(100);
    await meanwhile(await signInAsSuper(api));
    payload.end(JSON.stringify(body));
    return answer;
  }

  it('opens no gate after the password has been reset', async () => {
    const hall = await api.newHall();
    const reset = { adminId: hall.id, newPassword: 'a-new-one', masterKey: api.secrets.masterKey };
    const gate = { feature: 'settings', username: hall.username, passcode: PASSCODE };
    expect(
      await sendAround(hall, '/admin/gate', gate, (admin) =>
        admin.post('/admin/change-password', reset),
      ),
    ).toBe(401);
  });

  it('starts no game after a block', async () => {
    const hall = await api.newHall();
    expect(
      await sendAround(hall, '/game/start', startBody(), (admin) =>
        admin.post(`/admin/${hall.id}/block`),
      ),
    ).toBe(403);
  });
});

it("closes a hall's gates when it signs out, and drops the super-admin's old password as a passcode", async () => {
  const hall = await api.newHall();
  const gate = await hall.gate('bonuses');
  await hall.post('/admin/logout');
  expect((await gate.send('GET', '/bonus/list')).status).toBe(401);

  const pass = (admin) =>
    admin.send('POST', '/admin/gate', {
      feature: 'settings',
      username: 'super',
      passcode: SUPER_PASSWORD,
    });
  const { token } = (await pass(await signInAsSuper(api, '/v2/api'))).body;
  await api.as(token, '/v2/api').put('/admin/password', { newPassword: 'a-new-one' });
  expect((await pass(await api.signIn('super', 'a-new-one', '/v2/api'))).status).toBe(401);
});
