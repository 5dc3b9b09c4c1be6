import { auditBooks } from '@bingo-hall/mock-server/features/books/audit-books';
import { ENDPOINTS } from '@bingo-hall/shared/contract';
import { afterAll, describe, expect, it } from 'vitest';
import { askForVoid, newReseller, signInAsSuper } from '../support/network';
import { expectRefusal } from '../support/office';
import { newPerson, setRules } from '../support/people';
import { newLaptop } from '../support/reserves';
import { PASSWORD } from '../support/server-process';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
const HOUR = 3_600_000;

afterAll(async () => expect(await auditBooks(api.db)).toEqual([]));

async function newWorld(amount = 1000) {
  const reseller = await newReseller(api);
  const hall = await reseller.newHall();
  const wallet = await hall.wallet();
  const laptop = await newLaptop(api, hall, amount);
  const alerts = async () =>
    (await reseller.get('/admin/attention'))
      .map(({ kind }) => kind)
      .filter((kind) => kind !== 'lowCredit');
  const spent = async () => wallet - (await hall.wallet());
  return { reseller, hall, laptop, alerts, spent };
}

const keep = async (hall, body, headers?) =>
  (await hall.gate('settings')).send('POST', '/admin/reserve', body, headers);

describe('a reserve', () => {
  it('comes out of the wallet, is shown beside it, and keeps no secret', async () => {
    const { reseller, hall, laptop, spent } = await newWorld();
    expect(laptop).toMatchObject({ remaining: 1000, funded: 1000 });
    expect(Date.parse(laptop.expiresAt) - api.clock.now.getTime()).toBe(72 * HOUR);
    expect([await spent(), (await hall.get('/game/next')).reserve]).toEqual([1000, 1000]);
    const without = await reseller.newHall();
    const halls = await reseller.get(ENDPOINTS.halls.path);
    const reserveOf = ({ id }) => halls.find((each) => each.id === id).reserve;
    expect([hall, without].map(reserveOf)).toEqual([1000, undefined]);
    const listed = await reseller.get(`/admin/reserve?adminId=${hall.id}`);
    expect(listed).toMatchObject([{ id: laptop.id, deviceId: 'laptop', status: 'active' }]);
    expect(JSON.stringify(listed) + (await api.dump())).not.toContain(laptop.secret);
    const owner = await newPerson(api, 'owner', hall);
    expect((await owner.get('/admin/me/halls'))[0].reserve.remaining).toBe(1000);
  });

  it('is one for a hall, and gives its secret only to the request that made it', async () => {
    const hall = await api.newHall(300);
    const gate = await hall.gate('settings');
    const make = () =>
      gate.post('/admin/reserve', { deviceId: 'a', amount: '1,000' }, { 'idempotency-key': 'k' });
    const made = await make();
    expect([made.remaining, await make(), await hall.wallet()]).toEqual([300, made, 0]);
    const resized = (await keep(hall, { deviceId: 'a', amount: 200 })).body;
    expect([resized.id, resized.amount, resized.remaining, resized.secret]).toEqual([
      made.id,
      200,
      300,
      undefined,
    ]);
    expect(await keep(hall, { deviceId: 'b', amount: 200 })).toMatchObject({
      status: 409,
      body: { code: 'reserveElsewhere' },
    });
  });

  it("is held to the reseller's cap, and 0 switches it off", async () => {
    const { reseller, hall, laptop } = await newWorld();
    const refusal = async (amount) =>
      (await keep(hall, { deviceId: 'laptop', amount })).body.message;
    expect(await refusal(20_000.01)).toMatch(/at most 20,000 Birr/);
    expect(await refusal(-5)).toMatch(/^amount/);
    await laptop.deliver(laptop.game({ bettingAmount: 400 }));
    await reseller.put(`/admin/${hall.id}/reserve-cap`, { cap: 500 });
    expect((await laptop.renew()).remaining).toBe(500);
    await reseller.put(`/admin/${hall.id}/reserve-cap`, { cap: 0 });
    expect(await refusal(1)).toMatch(/switched reserves off/);
    api.advance(1000);
    const { hold, renewedAt, serverTime } = await laptop.renew();
    expect([hold, renewedAt < serverTime]).toEqual(['switchedOff', true]);
  });

  it('is refilled and renewed by its device alone, with terms only when they are new', async () => {
    const { hall, laptop, spent } = await newWorld();
    await laptop.deliver(laptop.game());
    const renewed = await laptop.renew(hall, laptop.terms.id);
    expect([renewed.remaining, renewed.funded, renewed.terms, await spent()]).toEqual([
      1000,
      1040,
      undefined,
      1040,
    ]);
    await (await hall.gate('settings')).put('/admin/hall-rules', { lastBallOnly: true });
    expect((await laptop.renew(hall, laptop.terms.id)).terms.rules.lastBallOnly).toBe(true);
    await expectRefusal(
      api,
      () => hall.send('POST', `${laptop.path}/renew`, { secret: 'x' }),
      /Only the laptop/,
      403,
    );
    expect((await api.as(laptop.secret).send('GET', '/admin/stats')).status).toBe(401);
  });

  it('is returned by its device and the owner together, once all its games have arrived', async () => {
    const { hall, laptop, spent } = await newWorld();
    const gate = await hall.gate('settings');
    const giveBack = (body) =>
      gate.send('POST', `${laptop.path}/return`, {
        secret: laptop.secret,
        lastSequence: 1,
        ...body,
      });
    await expectRefusal(api, () => giveBack({ secret: undefined }), /ask the reseller/, 403);
    await expectRefusal(api, () => giveBack({}), /sequence 0/, 409);
    await laptop.deliver(laptop.game());
    for (let time = 0; time < 2; time++) expect((await giveBack({})).body.returned).toBe(960);
    expect([await spent(), (await hall.get('/game/next')).reserve]).toEqual([40, undefined]);
  });

  it.each([
    ['refund', 0],
    ['forfeit', 1000],
  ])(
    'of a lost laptop is settled by %s, and a game that still comes is paid by the wallet',
    async (outcome, lost) => {
      const { reseller, hall, laptop, alerts, spent } = await newWorld();
      const settle = () =>
        reseller.send('POST', `${laptop.path}/settle`, { outcome, password: PASSWORD });
      expect((await settle()).body).toMatchObject({ amount: 1000, returned: 1000 - lost });
      await expectRefusal(api, settle, /settled already/, 409);
      const next = await newLaptop(api, hall, 100);
      await laptop.deliver(laptop.game());
      expect([await spent(), (await next.state()).remaining, await alerts()]).toEqual([
        lost + 140,
        100,
        ['reserveShort'],
      ]);
    },
  );
});

describe('an offline game', () => {
  it('is drawn and priced by the server, and is an ordinary game afterwards', async () => {
    const { reseller, hall, laptop, spent } = await newWorld();
    const sent = laptop.game({ payoutToWinner: 9999, commission: 0 });
    const game = await hall.post(`${laptop.path}/games`, sent);
    expect(game).toMatchObject({ gameId: sent.gameId, gameNumber: 1, payoutToWinner: 160 });
    expect((await hall.claim(game, game.winningCard, game.winningCalls)).isWinner).toBe(true);
    await hall.end(game);
    expect(await api.as().get(`/game/${game.gameId}/proof`)).toMatchObject({
      serverSeed: sent.serverSeed,
      isOffline: true,
    });
    expect([(await hall.lastGame()).marks, (await laptop.state()).remaining]).toEqual([
      ['offline'],
      960,
    ]);
    expect((await hall.start()).gameNumber).toBe(2);
    await reseller.grant(await askForVoid(hall, game));
    expect([await spent(), (await laptop.state()).remaining]).toEqual([1000, 960]);
  });

  it('counts once, in its order, and another in its place is kept for the reseller', async () => {
    const { reseller, hall, laptop, alerts } = await newWorld();
    const [first, second] = [laptop.won(), laptop.won()];
    await expectRefusal(api, () => laptop.send(second), /last game received has sequence 0/, 409);
    const answers = await Promise.all([1, 2, 3].map(() => laptop.deliver(first)));
    expect(answers).toEqual(Array(3).fill(answers[0]));
    const forks = [laptop.game({ sequence: 1 }), { ...first, bettingAmount: 10 }];
    for (const fork of [...forks, ...forks])
      expect((await laptop.send(fork)).body.code).toBe('placeTaken');
    await laptop.deliver(second);
    expect(await laptop.state()).toMatchObject({
      remaining: 920,
      lastSequence: 2,
      refused: [{ sequence: 1 }, { sequence: 1 }],
    });
    expect(await alerts()).toEqual(['refusedDelivery']);
    await reseller.send(
      'DELETE',
      `/admin/attention/${(await reseller.get('/admin/attention')).at(-1).id}`,
    );
    expect(await alerts()).toEqual([]);
    await setRules(hall, { requiresCashier: true });
    expect(await laptop.state()).toMatchObject({ remaining: 920, silences: [], refused: [] });
    expect(await api.dump()).not.toContain(laptop.secret);
  });

  it('arrives under its own terms, after a new rate, deck, rule, password and a block', async () => {
    const { hall, laptop } = await newWorld();
    await hall.setJackpot(true);
    const games = [laptop.won(), laptop.won({ gameType: 'house' })];
    const admin = await signInAsSuper(api);
    const gate = await hall.gate('settings');
    await admin.put(`/admin/${hall.id}/commission-rate`, { commissionRate: 0.3 });
    await gate.put('/deck', {
      replaces: 'built-in',
      cards: (await hall.get('/card/getCards')).slice(20, 60),
    });
    await gate.put('/admin/hall-rules', { allowedKinds: ['slow'], requiresCashier: true });
    await laptop.renew();
    await gate.put('/admin/password', { newPassword: 'another-one' });
    await admin.post(`/admin/${hall.id}/block`);

    expect((await hall.send('POST', `${laptop.path}/games`, games[0])).status).toBe(401);
    await api.as(laptop.secret).post(`${laptop.path}/games`, games[0]);
    expect(await laptop.batch([games[1]])).toMatchObject({
      remaining: 920,
      hold: 'blocked',
      refusedCount: 0,
    });
    expect(await admin.get(`/game/${games[0].gameId}/record`)).toMatchObject({
      status: 'finished',
      commission: 40,
      paid: 160,
      ledger: [{}, {}],
    });
  });

  it('that the reserve does not cover overdraws the wallet, which stops renewals', async () => {
    const hall = await api.newHall(50);
    const laptop = await newLaptop(api, hall, 50);
    await laptop.batch([laptop.game(), laptop.game()]);
    expect([await hall.wallet(), await laptop.renew()]).toMatchObject([
      -30,
      { remaining: 0, funded: 80, hold: 'overdrawn' },
    ]);
  });

  it('is taken only from its own hall or secret, and only if it is well-formed', async () => {
    const { hall, laptop } = await newWorld();
    const other = await newWorld();
    const sent = laptop.won();
    const statusOf = async (client, secret?) =>
      (await client.send('POST', `${laptop.path}/games`, { ...sent, secret })).status;
    expect([
      await statusOf(api.as()),
      await statusOf(api.as(), other.laptop.secret),
      await statusOf(other.hall),
      await statusOf(other.reseller),
      await statusOf(await newPerson(api, 'accountant', hall)),
    ]).toEqual([401, 401, 403, 403, 403]);
    const theirs = await other.hall.start();
    for (const [changes, message, status] of [
      [{ gameType: 'jackpot' }, /without the server/],
      [{ serverSeed: 'abc' }, /serverSeed: must be 64 hex/],
      [{ cardPaletteNumbers: [1, 2, 999] }, /999/],
      [{ serverSeed: 'a'.repeat(64) }, /[Cc]all/],
      [{ gameId: theirs.gameId }, /Another record/, 409],
    ]) {
      await expectRefusal(api, () => laptop.send({ ...sent, ...changes }), message, status);
    }
    const online = await hall.start();
    expect(
      (await laptop.batch([{ type: 'end', gameId: online.gameId, events: [] }])).refusedCount,
    ).toBe(1);
  });

  it('that is malformed holds up no other in its batch, and a hole is refused', async () => {
    const { hall, laptop } = await newWorld();
    const items = [laptop.won(), laptop.game({ serverSeed: 'x' }), laptop.won()];
    expect(await laptop.batch(items)).toMatchObject({
      refusedCount: 1,
      lastSequence: 3,
      delivered: 3,
    });
    const later = {
      secret: laptop.secret,
      from: 9,
      items: [{ type: 'game', ...laptop.game({ sequence: 9 }) }],
    };
    await expectRefusal(
      api,
      () => hall.send('POST', `${laptop.path}/batch`, later),
      /sequence 3/,
      409,
    );
    expect(await hall.post(`${laptop.path}/batch`, { ...later, isOldest: true })).toMatchObject({
      lastSequence: 9,
      remaining: 880,
    });
  });
});

describe('a start whose answer was lost', () => {
  const start = (hall, key, changes = {}) => hall.start(changes, { 'idempotency-key': key });

  it('is cancelled with what it took, so that the hall pays once', async () => {
    const { hall, laptop, alerts, spent } = await newWorld();
    await hall.setJackpot(true);
    await start(hall, 'first');
    const scheduler = await hall.gate('free-games');
    await scheduler.post('/free-game/schedule', {
      scheduledDateTime: new Date(api.clock.now.getTime() + 60_000).toISOString(),
    });
    api.advance(61_000);
    const free = await start(hall, 'second', { cardPaletteNumbers: [11, 12, 13] });
    expect([free.gameType, await hall.pool()]).toEqual(['free', 2]);

    const games = [
      laptop.won({ replacesKey: 'first' }),
      laptop.won({ replacesKey: 'second', cardPaletteNumbers: [13, 11, 12] }),
    ];
    for (const game of [...games, ...games]) await laptop.deliver(game);
    expect([await spent(), await hall.pool(), await alerts()]).toEqual([1000, 0, []]);
    expect((await hall.get('/admin/daily-totals')).total).toMatchObject({
      games: 2,
      commission: 52,
    });
    expect((await hall.start()).gameType).toBe('free');
    await expect(start(hall, 'first')).rejects.toThrow(/409/);
  });

  it('starts nothing when it arrives after the game that replaced it', async () => {
    const { hall, laptop } = await newWorld();
    await laptop.deliver(laptop.game({ replacesKey: 'late' }));
    await expect(start(hall, 'late')).rejects.toThrow(/409/);
  });

  it('goes to the reseller if its sale differs, or it was played or taken over', async () => {
    const { hall, laptop, spent } = await newWorld();
    const games = [
      await start(hall, 'a', { bettingAmount: 30 }),
      await start(hall, 'b'),
      await start(hall, 'c'),
    ];
    await hall.claim(games[1], 1, 3);
    await hall.post(`/game/${games[2].gameId}/take-over`, { deviceId: 'phone' });
    await laptop.batch(['a', 'b', 'c'].map((replacesKey) => laptop.game({ replacesKey })));
    expect([
      await spent(),
      (await hall.get('/admin/requests')).map(({ status }) => status),
    ]).toEqual([1140, Array(3).fill('open')]);
  });
});

it('a game joins the day of its play, within its terms and its arrival, and the statement says so', async () => {
  const { hall, laptop } = await newWorld();
  const issuedAt = api.clock.now.toISOString();
  const day = issuedAt.slice(0, 10);
  const games = [laptop.game({ startedAt: '1970-01-01T00:00:00Z' })];
  api.advance(HOUR);
  games.push(laptop.won());
  api.advance(80 * HOUR);
  games.push(laptop.game({ startedAt: '2099-01-01T00:00:00Z' }));
  await laptop.batch(games);

  const records = await Promise.all(games.map(({ gameId }) => hall.get(`/game/${gameId}/record`)));
  expect(records).toMatchObject([
    { createdAt: issuedAt, offline: { movedFrom: games[0].startedAt, isOverrun: false } },
    { createdAt: games[1].startedAt, date: day, offline: { movedFrom: null } },
    {
      createdAt: api.clock.now.toISOString(),
      offline: { movedFrom: games[2].startedAt, isOverrun: true },
    },
  ]);
  expect((await laptop.state()).silences).toEqual([
    {
      from: issuedAt,
      to: api.clock.now.toISOString(),
      games: 3,
      commission: 120,
      firstNumber: 1,
      lastNumber: 3,
    },
  ]);
  const statement = (query) => hall.get(`/admin/wallet-statement?${query}`);
  expect(await statement(`endDate=${day}`)).toMatchObject({
    commission: 0,
    reserve: { fromWallet: 1000, commission: 0, chargedLater: 80, closing: 1000 },
  });
  expect((await statement(`startDate=${records[2].date}`)).reserve).toMatchObject({
    opening: 1000,
    commission: 120,
    playedEarlier: 80,
    closing: 880,
  });
});
