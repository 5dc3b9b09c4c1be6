import { describe, expect, it } from 'vitest';
import { askForVoid, HALLS, newReseller, signInAsSuper } from '../support/network';
import { expectRefusal, playToWin } from '../support/office';
import { newCashier, newPerson } from '../support/people';
import { PASSWORD } from '../support/server-process';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();

const login = (username, password) => api.as().send('POST', '/admin/login', { username, password });

describe('a person', () => {
  it('with one hall need not name it, and with two must', async () => {
    const [first, second, other] = [await api.newHall(), await api.newHall(), await api.newHall()];
    await first.start();
    await askForVoid(second, await second.start({ bettingAmount: 30 }));
    expect(
      (await (await newPerson(api, 'accountant', first)).get('/admin/stats')).totalBetAmount,
    ).toBe(200);

    const owner = await newPerson(api, 'owner', first, second);
    expect((await login(owner.username, PASSWORD)).body).toMatchObject({
      role: 'owner',
      halls: [{ id: first.id }, { id: second.id }],
    });
    await expectRefusal(api, () => owner.send('GET', '/admin/stats'), /^adminId: .*several halls/);
    await expectRefusal(
      api,
      () => owner.send('GET', `/admin/stats?adminId=${other.id}`),
      /not allowed/,
      403,
    );
    expect((await owner.get(`/admin/stats?adminId=${second.id}`)).totalBetAmount).toBe(300);
    expect(await owner.get(`/admin/requests?adminId=${first.id}`)).toEqual([]);
    const [{ game }] = await owner.get(`/admin/requests?adminId=${second.id}`);
    expect(game).not.toHaveProperty('draw');
    expect((await owner.get(`/game/${game.gameId}/record`)).admin.id).toBe(second.id);
  });

  it('cannot use one key in two halls', async () => {
    const halls = [await api.newHall(), await api.newHall()];
    const owner = await newPerson(api, 'owner', ...halls);
    const open = ({ id }) =>
      owner.send(
        'POST',
        `/admin/shifts?adminId=${id}`,
        { openingCash: 0 },
        { 'idempotency-key': 'a' },
      );
    expect([(await open(halls[0])).status, (await open(halls[1])).status]).toEqual([200, 409]);
  });

  it('is added to another hall only with their own password, which no hall changes', async () => {
    const [first, second] = [await api.newHall(), await api.newHall()];
    const { username } = await newPerson(api, 'owner', first);
    const gate = await second.gate('settings');
    const add = (changes) =>
      gate.send('POST', '/admin/people', {
        username,
        password: PASSWORD,
        role: 'owner',
        ...changes,
      });
    expect(await add({ password: 'a-guessed-one' })).toMatchObject({
      status: 403,
      body: { code: 'notTheirPassword' },
    });
    await expectRefusal(api, () => add({ role: 'accountant' }), /has the other role/);
    await expectRefusal(api, () => add({ username: first.username }), /already taken/);
    await expectRefusal(
      api,
      () => add({ username: 'new-person', role: 'super' }),
      /"super" is not one of/,
    );
    await expectRefusal(
      api,
      () => add({ username: 'new-person', password: 'New-Person' }),
      /not be the username/,
    );
    expect(await gate.get('/admin/people')).toEqual([]);
    expect((await login(username, 'a-guessed-one')).status).toBe(401);
    await add({ username: ` ${username.toUpperCase()}` });
    await add({});
    expect(await gate.get('/admin/people')).toMatchObject([{ username, role: 'owner' }]);
  });

  it('loses at once the hall that removes them, and no other', async () => {
    const halls = [await api.newHall(), await api.newHall()];
    const owner = await newPerson(api, 'owner', ...halls);
    const statuses = () =>
      Promise.all(
        halls.map(async ({ id }) => (await owner.send('GET', `/admin/stats?adminId=${id}`)).status),
      );
    const remove = async (hall) =>
      (await hall.gate('settings')).send('DELETE', `/admin/people/${owner.id}`);
    await remove(halls[0]);
    expect(await statuses()).toEqual([403, 200]);
    await remove(halls[1]);
    expect([await statuses(), await owner.get('/admin/me/halls')]).toEqual([[403, 403], []]);
    expect(
      (await owner.send('GET', `/game/${(await halls[0].start()).gameId}/record`)).status,
    ).toBe(404);
  });

  it('changes their own password, and only the super-admin resets it', async () => {
    const reseller = await newReseller(api);
    const hall = await reseller.newHall();
    const person = await newPerson(api, 'accountant', hall);
    const change = (password) =>
      person.send('PUT', '/admin/me/password', { password, newPassword: 'their-own-one' });
    expect([(await change('not-the-one')).status, (await change(PASSWORD)).status]).toEqual([
      403, 200,
    ]);
    expect((await person.send('GET', '/admin/stats')).status).toBe(401);
    expect((await login(person.username, 'their-own-one')).status).toBe(200);

    const reset = {
      adminId: person.id,
      newPassword: 'a-reset-one',
      password: PASSWORD,
      masterKey: api.secrets.masterKey,
    };
    await expectRefusal(
      api,
      () => reseller.send('POST', '/admin/change-password', reset),
      /not allowed/,
      403,
    );
    await (await signInAsSuper(api)).post('/admin/change-password', reset);
    expect((await login(person.username, 'a-reset-one')).status).toBe(200);
  });

  it('is no hall to the super-admin, and cannot be given credit', async () => {
    const hall = await api.newHall();
    const owner = await newPerson(api, 'owner', hall);
    const admin = await signInAsSuper(api);
    const filter = `?filter={"q":"${owner.username}"}`;
    expect(await admin.get(HALLS + filter)).toEqual([]);
    expect(await admin.get(`/admin/network/people${filter}`)).toMatchObject([
      { id: owner.id, halls: [{ id: hall.id }] },
    ]);
    await expectRefusal(api, () => admin.topUp(owner, 10_000), /not found/, 404);
  });

  it("is never added to the super-admin's own hall, nor to another by naming it", async () => {
    const [hall, admin] = [await api.newHall(), await signInAsSuper(api)];
    const person = { username: 'own-of-super', password: PASSWORD, role: 'owner' };
    for (const path of ['/admin/people', `/admin/people?adminId=${hall.id}`])
      await expectRefusal(api, () => admin.send('POST', path, person), /not allowed/, 403);
    expect((await admin.send('GET', `/admin/staff?adminId=${hall.id}`)).status).toBe(403);
  });

  it('may look at a blocked hall, and not play in it', async () => {
    const hall = await api.newHall();
    const owner = await newPerson(api, 'owner', hall);
    await (await signInAsSuper(api)).post(`/admin/${hall.id}/block`);
    expect(await owner.get('/admin/me/halls')).toMatchObject([{ notices: [{ kind: 'blocked' }] }]);
    await expect(owner.start()).rejects.toThrow(/403 This account is blocked/);
    expect(
      (await (await hall.gate('settings')).send('DELETE', `/admin/people/${owner.id}`)).status,
    ).toBe(200);
  });
});

it("an owner's halls come with their day, their credit, their shift and what needs a look", async () => {
  const [busy, idle] = [
    await api.newHall(200, '/api', 'own-a'),
    await api.newHall(10_000, '/api', 'own-b'),
  ];
  const owner = await newPerson(api, 'owner', busy, idle);
  const [early, late] = [await newCashier(api, busy), await newCashier(api, busy)];
  const first = await early.open(500);
  await playToWin(early);
  await early.move(first, { kind: 'collected', amount: 100 });
  await early.close(first, 410);
  const second = await late.open(400);
  await late.end(await late.start());
  const lastGameAt = api.clock.now.toISOString();

  expect(await owner.get('/admin/me/halls')).toMatchObject([
    {
      ...{ id: busy.id, games: 2, stakes: 400, netProfit: 80, wallet: 120, daysLeft: 1.5 },
      ...{ shift: { id: second.id, openedBy: late.name }, lastGameAt, lastGameBy: late.name },
      marks: { unclaimed: 1 },
      notices: [
        { kind: 'lowCredit' },
        { kind: 'shortage', amount: 30, name: early.name, shiftId: first.id },
        { kind: 'otherOpening', amount: -10, name: late.name, shiftId: second.id },
        { kind: 'collection', amount: 100, count: 1 },
      ],
    },
    { id: idle.id, stakes: 0, daysLeft: null, shift: null, lastGameAt: null, notices: [] },
  ]);

  api.advance(8 * 24 * 3_600_000);
  const [later] = await owner.get('/admin/me/halls');
  expect(later.notices.map(({ kind }) => kind)).toEqual(['collection', 'longShift']);
});

it('cash that left the till on a word that did not hold stays in view, under whoever gave it', async () => {
  const reseller = await newReseller(api);
  const hall = await reseller.newHall();
  const owner = await newPerson(api, 'owner', hall);
  const [starter, other] = [await newCashier(api, hall), await newCashier(api, hall)];
  const shift = await starter.open(500);
  const collection = await other.move(shift, { kind: 'collected', amount: 100 });
  await owner.put(`/admin/collections/${collection.id}`, { isReceived: false });
  const [first, second] = [await starter.start(), await starter.start({ bettingAmount: 10 })];
  await expect(other.claim(first, 99, 5)).rejects.toThrow(/400/);
  const { id } = await askForVoid(other, first);
  await reseller.post(`/admin/requests/${id}/refuse`, { answer: 'It was played' });
  expect((await askForVoid(hall, second)).cashier.name).toBe(starter.name);

  expect((await owner.get('/admin/me/halls'))[0].notices).toMatchObject([
    { kind: 'disputed', amount: 100, name: other.name, shiftId: shift.id },
    { kind: 'refusedRefund', amount: 200, name: other.name },
    { kind: 'voidRequest', count: 2 },
  ]);
  const { cashiers } = await owner.get('/admin/cashier-report');
  expect([starter, other].map((one) => cashiers.find(({ id }) => id === one.id))).toMatchObject([
    { games: 2, disputed: 0, voidRequests: 1, unsoldClaims: 0 },
    { games: 0, disputed: 100, voidRequests: 1, unsoldClaims: 1 },
  ]);
  for (const query of ['endDate=0000-01-01', 'startDate=2999-01-01']) {
    const { startDate, endDate } = await owner.get(`/admin/cashier-report?${query}`);
    expect(startDate).toBe(endDate);
  }
});
