import { describe, expect, it } from 'vitest';
import { newReseller, REGISTER } from '../support/network';
import { PASSCODE, PASSWORD, SUPER_PASSWORD } from '../support/server-process';
import { startBody, startTestApi } from '../support/test-api';

const api = await startTestApi();
const keyed = await startTestApi({
  apiKey: 'page-key',
  allowedOrigins: ['https://caller.example'],
});
const MINUTE = 60_000;

describe('signing in', () => {
  it("ignores the username's case and outer spaces", async () => {
    const hall = await api.newHall();
    const answer = await api
      .as()
      .post('/admin/login', { username: ` ${hall.username.toUpperCase()} `, password: PASSWORD });
    expect(answer).toMatchObject({ username: hall.username, adminId: hall.id });
    expect(await api.as(answer.token).get('/admin/validate-token')).toEqual({ valid: true });
  });

  it('gives a wrong password and an unknown name the same answer', async () => {
    const attempt = (username) =>
      api.as().send('POST', '/admin/login', { username, password: 'not-the-one' });
    const wrong = await attempt('super');
    const unknown = await attempt("' or 1=1 --");
    expect([wrong.status, unknown.status]).toEqual([401, 401]);
    expect(unknown.body).toEqual(wrong.body);
  });

  it('ends with a logout, on that device only', async () => {
    const hall = await api.newHall();
    const otherDevice = await api.signIn(hall.username, PASSWORD);
    await hall.post('/admin/logout');
    expect((await hall.send('GET', '/admin/validate-token')).status).toBe(401);
    expect((await otherDevice.send('GET', '/admin/validate-token')).status).toBe(200);
  });

  it('ends after 30 days', async () => {
    const hall = await api.newHall();
    api.advance(30 * 24 * 60 * MINUTE - 1);
    expect((await hall.send('GET', '/card/getCards')).status).toBe(200);
    api.advance(1);
    expect((await hall.send('GET', '/card/getCards')).status).toBe(401);
  });

  it('leaves no secret in the database', async () => {
    const admin = await api.signIn('super', SUPER_PASSWORD);
    const { ownerPasscode } = await admin.post(
      REGISTER,
      { username: 'secretive', password: PASSWORD },
      { 'idempotency-key': 's' },
    );
    const everything = await api.dump();
    expect(everything).toContain('secretive');
    for (const secret of [PASSWORD, PASSCODE, SUPER_PASSWORD, ownerPasscode, admin.token]) {
      expect(everything).not.toContain(secret);
    }
  });
});

describe('every route', () => {
  it('asks for the API key when one is set, and lets only listed origins in', async () => {
    expect((await keyed.as().send('GET', '/current')).status).toBe(401);
    const from = (origin) =>
      keyed.as().send('GET', '/current', undefined, { 'x-api-key': 'page-key', origin });
    expect(await from('https://caller.example')).toMatchObject({
      status: 200,
      headers: {
        'access-control-allow-origin': 'https://caller.example',
        'access-control-expose-headers': 'Content-Range',
      },
    });
    expect(
      (await from('https://other.example')).headers['access-control-allow-origin'],
    ).toBeUndefined();
  });
});

describe('registering', () => {
  it('is not for a hall, gate or no gate', async () => {
    const hall = await api.newHall();
    for (const caller of [hall, await hall.gate('settings')]) {
      expect(
        (await caller.send('POST', REGISTER, { username: 'mine', password: PASSWORD })).status,
      ).toBe(403);
    }
  });

  it("takes the first credit from the registrar's wallet, once, in one deployment", async () => {
    const admin = await api.signIn('super', SUPER_PASSWORD, '/v2/api');
    const account = { username: 'Piassa', password: PASSWORD, initialWallet: 12_000.5 };
    const key = { 'idempotency-key': 'register-1' };
    const first = await admin.post(REGISTER, account, key);
    const again = await admin.post(REGISTER, account, key);

    expect(first.ownerPasscode).toHaveLength(14);
    expect(again).toEqual({ ...first, ownerPasscode: undefined });
    expect((await admin.get('/admin/stats')).wallet).toBe(-12_000.5);
    expect(
      (await (await api.signIn('piassa', PASSWORD, '/v2/api')).get('/admin/stats')).wallet,
    ).toBe(12_000.5);
    await expect(api.signIn('piassa', PASSWORD)).rejects.toThrow('401');
    expect(
      (await admin.send('POST', REGISTER, { ...account, password: 'another-one' }, key)).status,
    ).toBe(409);
  });

  it.each([
    [{ username: ' SUPER ' }, /already taken/],
    [{ username: '  ' }, /username: must not be empty/],
    [{ username: 'a\u0000b' }, /username: .*control/],
    [{ username: 'hall\ufe0f' }, /username: .*invisible/],
    [{ password: 'short' }, /password: .*at least 8/],
    [{ username: 'Long-Name', password: 'long-name' }, /password: must not be the username/],
    [{ ownerPasscode: '1234' }, /ownerPasscode: .*at least 8/],
    [{ initialWallet: -1 }, /initialWallet/],
    [{ initialWallet: 0.001 }, /initialWallet: .*two decimals/],
    [{ initialWallet: 1e18 }, /initialWallet/],
  ])('refuses %j', async (changes, message) => {
    const admin = await api.signIn('super', SUPER_PASSWORD);
    const before = await api.dump();
    const answer = await admin.send('POST', REGISTER, {
      username: 'new',
      password: PASSWORD,
      initialWallet: 5,
      ...changes,
    });
    expect(answer).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(message) },
    });
    expect(await api.dump()).toBe(before);
  });
});

describe('a reseller', () => {
  it('is signed in for 12 hours', async () => {
    const reseller = await newReseller(api);
    api.advance(12 * 60 * MINUTE - 1);
    expect((await reseller.send('GET', '/admin/transactions')).status).toBe(200);
    api.advance(1);
    expect((await reseller.send('GET', '/admin/transactions')).status).toBe(401);
  });

  it('has no say over a hall whose name only contains its prefix', async () => {
    const reseller = await newReseller(api);
    const stranger = await api.newHall(0, '/api', `new-${reseller.prefix}1`);
    expect((await reseller.topUp(stranger, 10_000)).status).toBe(403);
  });

  it("cannot take one hall's top-up for another's, under the same key", async () => {
    const reseller = await newReseller(api);
    const topUp = async () =>
      (await reseller.topUp(await reseller.newHall(0), 10_000, {}, { 'idempotency-key': 'one' }))
        .status;
    expect([await topUp(), await topUp()]).toEqual([200, 409]);
  });
});

describe("the owner's gate", () => {
  it("needs the hall's own name and passcode", async () => {
    const hall = await api.newHall();
    for (const wrong of [{ passcode: PASSWORD }, { username: 'super' }]) {
      const body = { feature: 'settings', username: hall.username, passcode: PASSCODE, ...wrong };
      expect(await hall.send('POST', '/admin/gate', body)).toMatchObject({
        status: 401,
        body: { message: 'Invalid credentials' },
      });
    }
  });

  it("gives the operator's rights for 15 minutes", async () => {
    const owner = await (await api.newHall()).gate('bonuses');
    api.advance(15 * MINUTE - 1);
    expect((await owner.send('POST', '/game/start', startBody())).status).toBe(200);
    api.advance(1);
    expect((await owner.send('POST', '/game/start', startBody())).status).toBe(401);
  });
});

describe('a ticket for the bonus site', () => {
  const redeem = (ticket) => api.as().send('POST', '/bonus-site/redeem', { ticket });

  it('names the hall once, and opens nothing', async () => {
    const hall = await api.newHall();
    const { ticket } = await hall.post('/bonus-site/ticket');
    expect((await api.as(ticket).send('GET', '/admin/stats')).status).toBe(401);
    expect((await redeem(ticket)).body).toEqual({ adminId: hall.id, username: hall.username });
    expect((await redeem(ticket)).status).toBe(401);
  });

  it('lasts 60 seconds', async () => {
    const { ticket } = await (await api.newHall()).post('/bonus-site/ticket');
    api.advance(MINUTE);
    expect((await redeem(ticket)).status).toBe(401);
  });
});
