import { describe, expect, it } from 'vitest';
import {
  askForCredit,
  askForVoid,
  HALLS,
  listPath,
  newReseller,
  REGISTER,
  signInAsSuper,
} from '../support/network';
import { expectRefusal, playToWin } from '../support/office';
import { PASSCODE, PASSWORD } from '../support/server-process';
import { startBody, startTestApi } from '../support/test-api';

const api = await startTestApi();
const DAY = 86_400_000;
const names = (rows) => rows.map(({ username }) => username);

describe('a top-up', () => {
  it("moves the amount from the sender's wallet, once, and ignores the payload's wallet", async () => {
    const reseller = await newReseller(api, 50_000);
    const hall = await reseller.newHall(0);
    const send = (amount) =>
      reseller.topUp(hall, amount, { wallet: 9e6, pricePaid: '1,500' }, { 'idempotency-key': 'k' });
    const [first, twin] = await Promise.all([send(12_000.5), send(12_000.5)]);

    expect(twin.body).toEqual(first.body);
    expect((await send(13_000)).status).toBe(409);
    expect([await reseller.wallet(), await hall.wallet()]).toEqual([37_999.5, 12_000.5]);
    expect(await reseller.get(`/admin/transactions/${first.body.transaction.id}`)).toMatchObject({
      ...{ amount: 12_000.5, pricePaid: 1500, wallet: 12_000.5 },
      fromAdmin: { username: reseller.username },
      toAdmin: { username: hall.username },
    });
    expect(await reseller.get('/admin/wallet-statement')).toMatchObject({
      ...{
        topUps: 50_000,
        topUpsGiven: 12_000.5,
        priceReceived: 1500,
        pricePaid: 0,
        closing: 37_999.5,
      },
      lines: [
        {},
        { counterparty: 'super' },
        { counterparty: hall.username, amount: -12_000.5 },
        {},
      ],
    });
  });

  it('is refused, and moves nothing, when it is too small, too large or not confirmed', async () => {
    const reseller = await newReseller(api, 15_000);
    const hall = await reseller.newHall(0);
    const refused = (message, amount, more?, status?) =>
      expectRefusal(api, () => reseller.topUp(hall, amount, more), message, status);
    await refused(/at least 10000/, 9_999.99);
    await refused(/at least 10000/, -10_000);
    await refused(/Insufficient funds/, 15_000.01);
    await refused(/two decimals/, 10_000.001);
    await refused(/neither your username/, 10_000, { username: 'super' }, 403);
    await expectRefusal(api, () => reseller.topUp(reseller, 10_000), /not allowed/, 403);
    expect((await reseller.topUp(hall, 10_000, { password: 'not-the-one' })).status).toBe(403);

    const raced = await Promise.all([reseller.topUp(hall, 10_000), reseller.topUp(hall, 10_000)]);
    expect(raced.map(({ status }) => status).sort()).toEqual([200, 400]);
    expect([await reseller.wallet(), await hall.wallet()]).toEqual([5000, 10_000]);
  });

  it('is never refused to the super-admin, who can also issue credit to itself', async () => {
    const admin = await signInAsSuper(api, '/v2/api');
    await admin.topUp(await api.newHall(0, '/v2/api'), 30_000);
    expect(await admin.wallet()).toBe(-30_000);
    expect((await admin.topUp(admin, 100_000)).body).toMatchObject({
      wallet: 70_000,
      transaction: { kind: 'issue' },
    });
  });

  it('can be reversed once, whole, and not after it has been spent', async () => {
    const admin = await signInAsSuper(api);
    const reseller = await newReseller(api, 20_000);
    const hall = await reseller.newHall(0);
    const reverse = ({ id }) =>
      admin.send('POST', `/admin/transactions/${id}/reverse`, {
        password: admin.password,
        note: 'Wrong hall',
      });
    const { transaction: mistake } = (await reseller.topUp(hall, 10_000, { pricePaid: 900 })).body;
    const { body: reversal } = await reverse(mistake);

    expect(reversal).toMatchObject({ amount: -10_000, pricePaid: -900, reverses: mistake.id });
    expect(await hall.get('/admin/wallet-statement')).toMatchObject({
      topUps: 0,
      pricePaid: 0,
      closing: 0,
    });
    expect(await reseller.get('/admin/wallet-statement')).toMatchObject({
      topUpsGiven: 0,
      priceReceived: 0,
      closing: 20_000,
    });
    for (const each of [mistake, reversal])
      await expectRefusal(api, () => reverse(each), /reversed already/);

    const { transaction: spent } = (await reseller.topUp(hall, 10_000)).body;
    await hall.start();
    await expectRefusal(api, () => reverse(spent), /only 9,960 Birr/);
  });
});

describe('a reseller', () => {
  it('registers only under its prefixes, from its own wallet', async () => {
    const reseller = await newReseller(api, 1000);
    const register = (changes) =>
      reseller.send('POST', REGISTER, {
        username: `${reseller.prefix}a`,
        password: PASSWORD,
        ...changes,
      });
    await expectRefusal(api, () => register({ username: 'elsewhere' }), /must begin with/, 403);
    await expectRefusal(
      api,
      () => register({ role: 'reseller', prefixes: ['x'] }),
      /not allowed/,
      403,
    );
    await expectRefusal(api, () => register({ isTest: true }), /not allowed/, 403);
    await expectRefusal(api, () => register({ initialWallet: 1001 }), /Insufficient funds/);
    await register({ username: `${reseller.prefix.toUpperCase()}a`, initialWallet: 400 });
    await expectRefusal(api, () => register({}), /already taken/);
    expect(await reseller.wallet()).toBe(600);
  });

  it('cannot be given a prefix that overlaps another, in any letter case', async () => {
    const admin = await signInAsSuper(api);
    const first = await newReseller(api);
    const second = await newReseller(api);
    const give = (...prefixes) => admin.send('PUT', `/admin/${second.id}/prefixes`, { prefixes });
    for (const prefix of ['TOWN', first.prefix, `${first.prefix}east`]) {
      await expectRefusal(api, () => give('free-', prefix), /overlaps/);
    }
    // A prefix takes in halls alone, and its wildcards are plain letters.
    expect((await give('su', 'agent', '%', '_')).status).toBe(200);
    expect(await second.get(HALLS)).toEqual([]);
  });

  it('is handed a hall that exists only with the master key, which is stored nowhere', async () => {
    const admin = await signInAsSuper(api);
    const reseller = await newReseller(api);
    const { masterKey } = api.secrets;
    await reseller.newHall();
    for (const name of ['Lake-one', 'hill-one']) await api.newHall(0, '/api', name);
    const account = { username: 'newcomer', password: PASSWORD, role: 'reseller' };
    const register = (more?) =>
      admin.send('POST', REGISTER, { ...account, prefixes: ['la'], ...more });
    const give = (prefix, more?) =>
      admin.send('PUT', `/admin/${reseller.id}/prefixes`, {
        prefixes: [reseller.prefix, prefix],
        ...more,
      });

    await expectRefusal(api, register, /hall "Lake-one", so the master key/, 403);
    await expectRefusal(api, () => give('hill-'), /hall "hill-one", so the master key/, 403);
    const guess = { masterKey: 'not-the-one' };
    expect([(await register(guess)).status, (await give('hill-', guess)).status]).toEqual([
      403, 403,
    ]);
    expect((await give('empty-')).status).toBe(200);
    await give('hill-', { masterKey });
    await register({ masterKey });
    expect(names(await reseller.get(HALLS))).toContain('hill-one');
    expect(names(await (await api.signIn('newcomer', PASSWORD)).get(HALLS))).toEqual(['Lake-one']);
    expect(await api.dump()).not.toContain(masterKey);
  });

  it("that takes over a prefix sees its halls' credit, but only its own prices", async () => {
    const admin = await signInAsSuper(api);
    const earlier = await newReseller(api);
    const heir = await newReseller(api);
    const hall = await earlier.newHall(0);
    const { transaction } = (
      await earlier.topUp(hall, 10_000, { pricePaid: 900, note: 'Owes 100' })
    ).body;
    await admin.put(`/admin/${earlier.id}/prefixes`, { prefixes: ['moved-'] });
    const { masterKey } = api.secrets;
    await admin.put(`/admin/${heir.id}/prefixes`, { prefixes: [earlier.prefix], masterKey });
    api.advance(1000);
    await heir.topUp(hall, 20_000, { pricePaid: 2500 });

    const receipt = `/admin/transactions/${transaction.id}`;
    expect(await heir.get(receipt)).toMatchObject({ amount: 10_000, pricePaid: null, note: '' });
    for (const other of [earlier, admin]) expect(await other.get(receipt)).toEqual(transaction);
    expect(
      await heir.get(listPath('/admin/transactions', { filter: { adminId: hall.id } })),
    ).toMatchObject([{ pricePaid: 2500 }, { pricePaid: null }]);

    const statement = `/admin/wallet-statement?adminId=${hall.id}`;
    const seen = await heir.get(statement);
    expect(seen).toMatchObject({ topUps: 30_000, pricePaid: 2500 });
    expect(seen.lines.flatMap(({ pricePaid }) => pricePaid ?? [])).toEqual([2500]);
    for (const other of [hall, admin]) expect((await other.get(statement)).pricePaid).toBe(3400);
  });

  it('sees its own halls in every list, and no others', async () => {
    const reseller = await newReseller(api);
    const rival = await newReseller(api);
    const hall = await reseller.newHall();
    const other = await rival.newHall();
    for (const each of [hall, other]) {
      const multiplier = {
        gameType: 'multiplierBingo',
        cardPaletteNumbers: [1, 2],
        bettingAmount: [10, 40],
      };
      await each.start(multiplier);
      await each.start(multiplier);
      await askForCredit(each);
    }
    for (const path of [
      HALLS,
      ...'last-games transactions requests attention all-multiplier-game-stats multiplier-profits'
        .split(' ')
        .map((end) => `/admin/${end}`),
    ]) {
      const shown = JSON.stringify(await reseller.get(path));
      expect([shown.includes(hall.id), shown.includes(other.id)], path).toEqual([true, false]);
    }
    expect(await reseller.get('/admin/network/summary')).toMatchObject({
      halls: 1,
      hallWallets: 9980,
      gamesToday: 2,
      todayProfit: 20,
    });
    expect(await reseller.get('/admin/network/profits')).toMatchObject([
      { games: 2, stakes: 100, profit: 20 },
    ]);
    expect(await hall.get('/admin/requests')).toHaveLength(1);
  });

  it("resets its halls' secrets with its own password, which signs their devices out", async () => {
    const reseller = await newReseller(api);
    const hall = await reseller.newHall();
    const gate = await hall.gate('bonuses');
    const { ownerPasscode } = await reseller.post(`/admin/${hall.id}/reset-passcode`, {
      password: PASSWORD,
    });
    expect((await gate.send('GET', '/bonus/list')).status).toBe(401);
    const pass = async (passcode) =>
      (
        await hall.send('POST', '/admin/gate', {
          feature: 'settings',
          username: hall.username,
          passcode,
        })
      ).status;
    expect([await pass(PASSCODE), await pass(ownerPasscode)]).toEqual([401, 200]);

    const reset = (proof) =>
      reseller.send('POST', '/admin/change-password', {
        adminId: hall.id,
        newPassword: 'a-new-one',
        ...proof,
      });
    expect([(await reset({})).status, (await reset({ password: 'not-the-one' })).status]).toEqual([
      400, 403,
    ]);
    await reset({ password: PASSWORD });
    expect((await hall.send('GET', '/admin/stats')).status).toBe(401);
    await expect(api.signIn(hall.username, PASSWORD)).rejects.toThrow('401');
    await api.signIn(hall.username, 'a-new-one');
  });
});

describe('blocking', () => {
  it('lets a hall finish its open game, and do nothing else', async () => {
    const reseller = await newReseller(api);
    const hall = await reseller.newHall();
    const game = await hall.start();
    await reseller.post(`/admin/${hall.id}/block`);

    await expectRefusal(api, () => hall.send('POST', '/game/start', startBody()), /blocked/, 403);
    await expect(hall.setJackpot(true)).rejects.toThrow('403');
    await api.signIn(hall.username, PASSWORD);
    expect((await hall.claim(game, game.winningCard, game.winningCalls)).isWinner).toBe(true);
    await hall.end(game);
    await expect(api.signIn(hall.username, PASSWORD)).rejects.toThrow(
      '403 This account is blocked',
    );

    await reseller.post(`/admin/${hall.id}/unblock`);
    await hall.start();
  });

  it("by the super-admin is not a reseller's to undo, and shuts a reseller out", async () => {
    const admin = await signInAsSuper(api);
    const reseller = await newReseller(api);
    const hall = await reseller.newHall();
    await admin.post(`/admin/${hall.id}/block`);
    await reseller.post(`/admin/${hall.id}/block`);
    await expectRefusal(
      api,
      () => reseller.send('POST', `/admin/${hall.id}/unblock`),
      /only they/,
      403,
    );
    await expectRefusal(api, () => admin.send('POST', `/admin/${admin.id}/block`), /super account/);
    await admin.post(`/admin/${reseller.id}/block`);
    expect((await reseller.send('GET', HALLS)).status).toBe(403);
  });
});

describe('the hall table', () => {
  it('has the commission of every period, at the rate that each game was played at', async () => {
    api.clock.now = new Date('2026-04-30T23:59+03:00');
    const hall = await api.newHall();
    await playToWin(hall);
    const admin = await signInAsSuper(api);
    await expectRefusal(
      api,
      () => admin.send('PUT', `/admin/${hall.id}/commission-rate`, { commissionRate: 0.22 }),
      /one of 0.2, 0.25/,
    );
    await admin.put(`/admin/${hall.id}/commission-rate`, { commissionRate: 0.35 });
    // Friday 1 May, and then Sunday 3 May, which begins a week.
    for (const step of [60_000, 2 * DAY, 0]) {
      api.advance(step);
      await playToWin(hall, { gameType: 'house' });
    }

    const [row] = await (
      await signInAsSuper(api)
    ).get(listPath(HALLS, { filter: { adminId: hall.id } }));
    expect(row).toMatchObject({
      ...{ wallet: 9750, commissionRate: 0.35, gamesToday: 2, todayProfit: 140, weekProfit: 140 },
      ...{ monthProfit: 210, totalProfit: 250, avgMonthProfit: 105, avgAllTimeProfit: 83.33 },
      statsByPeriod: [
        { date: '2026-05-03', profit: 140 },
        { date: '2026-05-01', profit: 70 },
        { date: '2026-04-30', profit: 40 },
      ],
    });
    expect(row.last12WeeksProfits.map(({ profit }) => profit)).toEqual([
      140,
      110,
      ...Array(10).fill(0),
    ]);
    expect(row.last12MonthsProfits.slice(0, 2)).toEqual([
      { month: '2026-05', profit: 210 },
      { month: '2026-04', profit: 40 },
    ]);
    expect(row.last12MonthsProfits.at(-1).month).toBe('2025-06');
  });

  it('sorts by each column, and gives the same rows by page and by cursor', async () => {
    const admin = await signInAsSuper(api);
    const hall = await api.newHall();
    await admin.grant(await askForVoid(hall, await hall.start({ bettingAmount: 1000 })));
    for (const field of 'wallet commissionRate gamesToday todayProfit weekProfit monthProfit totalProfit'.split(
      ' ',
    )) {
      const sort = [field, 'DESC'];
      const all = await admin.get(listPath(HALLS, { sort }));
      expect(
        all.map((row) => row[field]),
        field,
      ).toEqual(all.map((row) => row[field]).sort((a, b) => b - a));
      const page = await admin.send('GET', listPath(HALLS, { sort, range: [3, 5] }));
      expect([page.body, page.headers['content-range']]).toEqual([
        all.slice(3, 6),
        `items 3-5/${all.length}`,
      ]);
      expect(await admin.get(listPath(HALLS, { sort, range: [0, 2], after: all[2].id }))).toEqual(
        page.body,
      );
    }
  });

  it('sorts names without regard to case, and refuses a cursor that it does not know', async () => {
    const admin = await signInAsSuper(api);
    for (const name of ['order-b', 'Order-C', 'ORDER-a']) await api.newHall(0, '/api', name);
    const sorted = await admin.get(
      listPath(HALLS, { filter: { q: 'order-' }, sort: ['username', 'ASC'] }),
    );
    expect(names(sorted)).toEqual(['ORDER-a', 'order-b', 'Order-C']);
    for (const path of [HALLS, '/admin/transactions']) {
      await expectRefusal(
        api,
        () => admin.send('GET', listPath(path, { after: crypto.randomUUID() })),
        /^after/,
      );
    }
  });

  it('hides test accounts from lists and totals, and finds hosts by the prefix that is set', async () => {
    const admin = await signInAsSuper(api);
    const halls = [];
    for (const name of ['Ho_st-a', 'ho_st-test', 'ho_st-old', 'hoast']) {
      halls.push(await api.newHall(10_000, '/api', name));
      await halls.at(-1).start();
    }
    await admin.put('/admin/network/settings', {
      hostPrefix: 'HO_ST',
      shareRate: 0.175,
      siteProfiles: [],
    });
    const hosts = async (filter = {}) =>
      names(await admin.get(listPath(HALLS, { filter: { isHost: true, ...filter } })));
    expect(await hosts()).toEqual(['Ho_st-a', 'ho_st-old', 'ho_st-test']);

    await admin.put(`/admin/${halls[1].id}/flags`, { isTest: true, isRetired: false });
    await admin.put(`/admin/${halls[2].id}/flags`, { isTest: false, isRetired: true });
    expect([
      await hosts(),
      await hosts({ group: 'current' }),
      await hosts({ group: 'test' }),
      await hosts({ q: 'OLD' }),
    ]).toEqual([['Ho_st-a', 'ho_st-old'], ['Ho_st-a'], ['ho_st-test'], ['ho_st-old']]);
    const ofHosts = (path) => admin.get(listPath(path, { filter: { isHost: true } }));
    expect(await ofHosts('/admin/network/summary')).toMatchObject({ halls: 2, todayProfit: 80 });
    for (const path of ['/admin/last-games', '/admin/transactions'])
      expect(await ofHosts(path)).toHaveLength(2);
  });
});

it("lists the newest 200 games of all halls, and a hall's last ten", async () => {
  const reseller = await newReseller(api);
  const halls = [await reseller.newHall(), await reseller.newHall(), await reseller.newHall()];
  const started = [];
  for (let index = 0; index < 210; index++) {
    api.advance(1000);
    started.unshift(
      (await halls[index < 5 ? 2 : index % 7 ? 0 : 1].start({ cardPaletteNumbers: [1, 2, 3] }))
        .gameId,
    );
  }
  expect((await reseller.get('/admin/last-games')).map(({ _id }) => _id)).toEqual(
    started.slice(0, 200),
  );
  expect(await reseller.get(`/admin/${halls[0].id}/last-games`)).toHaveLength(10);
});

it('logs who changed what, when and from where, and no secret', async () => {
  const admin = await signInAsSuper(api);
  const reseller = await newReseller(api);
  const hall = await reseller.newHall(0);
  api.advance(1000);
  await reseller.topUp(hall, 10_000, { note: '<b>cash</b>' });
  await hall.start();
  const log = (filter = {}) =>
    admin.get(listPath('/admin/audit-log', { filter: { q: hall.username, ...filter } }));
  expect(await log()).toMatchObject([
    {
      action: 'top-up',
      actor: { username: reseller.username },
      details: { amount: 10_000 },
      ipAddress: '127.0.0.1',
      createdAt: api.clock.now.toISOString(),
    },
    { action: 'register', subject: { username: hall.username } },
  ]);
  expect(await log({ action: 'start-game' })).toHaveLength(1);
  expect(await api.dump()).not.toContain(PASSWORD);
});
