import { describe, expect, it } from 'vitest';
import { askForCredit, askForVoid, listPath, newReseller, signInAsSuper } from '../support/network';
import { bonusBody, expectRefusal, playToWin, totalsOf } from '../support/office';
import { startBody, startTestApi } from '../support/test-api';

const api = await startTestApi();
const DAY = 86_400_000;

async function newPair(resellerWallet?, hallWallet?) {
  const reseller = await newReseller(api, resellerWallet);
  const hall = await reseller.newHall(hallWallet);
  return { reseller, hall, makeVoid: async (game) => reseller.grant(await askForVoid(hall, game)) };
}

describe('a request for credit', () => {
  it('is granted once, as a top-up, or refused, and the hall sees the answer', async () => {
    const { reseller, hall } = await newPair(25_000, 0);
    await expect(askForCredit(hall, 9000)).rejects.toThrow('at least 10000');
    const small = await askForCredit(hall);
    const large = await askForCredit(hall, 20_000);
    const raced = await Promise.all([1, 2].map(() => reseller.grant(small, { pricePaid: 1200 })));
    expect(raced.map(({ status }) => status).sort()).toEqual([200, 409]);
    await expectRefusal(api, () => reseller.grant(large), /Insufficient funds/);
    await reseller.post(`/admin/requests/${large.id}/refuse`, { answer: 'Not paid yet' });

    const answers = await hall.get('/admin/requests');
    expect(answers.sort((a, b) => a.amount - b.amount)).toMatchObject([
      {
        status: 'granted',
        answeredBy: reseller.username,
        paymentMethod: 'telebirr',
        reference: 'TX1',
      },
      { status: 'refused', answer: 'Not paid yet' },
    ]);
    expect(await hall.get('/admin/wallet-statement')).toMatchObject({
      closing: 10_000,
      pricePaid: 1200,
    });
  });

  it("is found by its hall's name, and says when its top-up has been reversed", async () => {
    const admin = await signInAsSuper(api);
    const { reseller, hall } = await newPair();
    await askForCredit(await reseller.newHall());
    const { body: granted } = await reseller.grant(await askForCredit(hall));
    expect(granted.isReversed).toBe(false);
    await admin.post(`/admin/transactions/${granted.transactionId}/reverse`, {
      password: admin.password,
      note: 'Never paid',
    });
    const filter = { q: hall.username.toUpperCase() };
    expect(await admin.get(listPath('/admin/requests', { filter }))).toEqual([
      { ...granted, isReversed: true },
    ]);
  });

  it('cannot pile up', async () => {
    const { hall } = await newPair();
    for (let count = 0; count < 3; count++) await askForCredit(hall);
    await expect(askForCredit(hall)).rejects.toThrow('at most 3');
  });
});

describe('a void', () => {
  it("counts until it is granted, and then returns the commission from the granter's wallet", async () => {
    const { reseller, hall } = await newPair(100);
    const empty = await totalsOf(hall);
    const game = await hall.start();
    const request = await askForVoid(hall, game);
    expect(await askForVoid(hall, game)).toEqual(request);
    expect(request.game.draw).toBeUndefined();
    expect((await reseller.get('/admin/requests'))[0].game.draw).toMatchObject({
      winningCalls: game.winningCalls,
      winningCard: game.winningCard,
    });
    expect((await totalsOf(hall)).commission).toBe(40);

    await reseller.grant(request);
    expect([await hall.wallet(), await reseller.wallet()]).toEqual([10_000, 60]);
    expect(await totalsOf(hall)).toEqual({
      ...empty,
      voidCommission: 40,
      marks: { ...empty.marks, void: 1 },
    });
    expect(await hall.get('/admin/stats')).toMatchObject({ totalGames: 0, statsByPeriod: [] });
    expect(await hall.lastGame()).toMatchObject({
      status: 'void',
      profit: 0,
      commission: 0,
      marks: ['void'],
    });
    expect((await hall.get('/admin/wallet-statement')).lines).toContainEqual(
      expect.objectContaining({ line: 'refund', amount: 40, counterparty: reseller.username }),
    );
    expect((await api.as().get(`/game/${game.gameId}/proof`)).calledNumbers).toEqual(
      game.calledNumbers,
    );
  });

  it('is refused to a reseller who cannot pay it', async () => {
    const { reseller, hall } = await newPair(39);
    const request = await askForVoid(hall, await hall.start());
    await expectRefusal(api, () => reseller.grant(request), /Insufficient funds/);
    expect((await (await signInAsSuper(api)).grant(request)).body.game.status).toBe('void');
  });

  it('makes claims, events and End succeed and change nothing', async () => {
    const { hall, makeVoid } = await newPair();
    const game = await hall.start();
    await makeVoid(game);
    const before = await api.dump();
    const events = [
      { type: 'called', ball: game.calledNumbers[0], calls: 1, at: '2026-03-10T09:00:00Z' },
    ];
    expect((await hall.claim(game, game.winningCard, 75)).isWinner).toBe(false);
    expect((await hall.post(`/game/${game.gameId}/events`, { from: 5, events })).status).toBe(
      'void',
    );
    expect((await hall.end(game, { events })).status).toBe('void');
    expect(await api.dump()).toBe(before);
  });

  it('leaves lists and their counts in step', async () => {
    const { hall, makeVoid } = await newPair();
    const house = { gameType: 'house' };
    await playToWin(hall, house);
    await hall.start(house);
    await makeVoid(await hall.start(house));
    const expected = [
      [{}, 3],
      [{ status: 'void' }, 1],
      [{ status: 'pending' }, 1],
      [{ status: 'finished' }, 1],
      [{ mark: 'void' }, 1],
      [{ mark: 'redraw' }, 0],
    ];
    for (const [filter, count] of expected) {
      const { games, totalGames } = await hall.get(listPath('/admin/myGames', { filter }));
      expect([games.length, totalGames], JSON.stringify(filter)).toEqual([count, count]);
    }
    const { body, headers } = await hall.send('GET', `/admin/${hall.id}/detailed-house-games-info`);
    expect([body.days[0].games.length, headers['content-range']]).toEqual([2, 'items 0-1/2']);
  });

  it.each([
    ['open', 4],
    ['unclaimed', 4],
    ['won', 0],
    ['won but open', 0],
  ])('of a jackpot game that is %s leaves the pool at %d', async (fate, pool) => {
    const { hall, makeVoid } = await newPair();
    await hall.setJackpot(true, 0.1);
    await playToWin(hall);
    const game = await hall.start({ gameType: 'jackpot' });
    if (fate.startsWith('won')) await hall.claim(game, game.winningCard, game.winningCalls);
    if (!fate.includes('open')) await hall.end(game);
    await makeVoid(game);
    expect(await hall.pool()).toBe(pool);
  });

  it('of an open game gives no unmarked second draw', async () => {
    const { hall, makeVoid } = await newPair();
    await hall.setJackpot(true, 0.1);
    await playToWin(hall);
    await makeVoid(await hall.start({ gameType: 'jackpot' }));
    await expect(hall.start({ gameType: 'jackpot' })).rejects.toThrow('403 The last jackpot game');
    const owner = await hall.gate('settings');
    expect((await owner.post('/game/start', startBody({ gameType: 'jackpot' }))).isRedraw).toBe(
      true,
    );
  });

  it('takes its contribution out of the pool, but never below zero', async () => {
    const { hall, makeVoid } = await newPair();
    await hall.setJackpot(true, 0.1);
    const first = await playToWin(hall);
    const second = await playToWin(hall);
    await makeVoid(first);
    expect(await hall.pool()).toBe(4);
    await playToWin(hall, { gameType: 'jackpot' });
    await playToWin(hall, { bettingAmount: 10 });
    await makeVoid(second);
    expect(await hall.pool()).toBe(0);
  });

  it('returns a bonus to its pool once, and not when it was claimed', async () => {
    const { hall, makeVoid } = await newPair();
    const owner = await hall.gate('bonuses');
    await owner.post(
      '/bonus/create',
      bonusBody({
        triggerType: 'bonus-pool',
        bonusPool: 100,
        minBonusAmount: 10,
        maxBonusAmount: 10,
      }),
    );
    const won = await playToWin(hall);
    const open = await hall.start();
    const unclaimed = await hall.start();
    await hall.end(unclaimed);
    for (const game of [won, open, unclaimed]) await makeVoid(game);
    expect(await owner.get('/bonus/list')).toMatchObject([
      { remainingBonusPool: 90, distributedCount: 1 },
    ]);
  });

  it("is counted in the shift that it was granted in, and moves none of that shift's cash", async () => {
    const { hall, makeVoid } = await newPair();
    const close = () => hall.post('/admin/shift-closes', { cashier: 'A', countedCash: 0 });
    const game = await hall.start();
    await close();
    await hall.start({ bettingAmount: 30 });
    await makeVoid(game);
    expect(await close()).toMatchObject({
      games: 1,
      lastGameNumber: 2,
      voidedGames: 1,
      stakes: 300,
    });
  });
});

describe('needs attention', () => {
  const kindsFor = async (manager, { id }) =>
    (await manager.get('/admin/attention'))
      .filter(({ admin }) => admin.id === id)
      .map(({ kind }) => kind)
      .sort();

  it('holds requests, unclaimed jackpots, redraws and forged claims until they are dealt with', async () => {
    const { reseller, hall } = await newPair();
    await hall.setJackpot(true);
    await playToWin(hall);
    await hall.end(await hall.start({ gameType: 'jackpot' }));
    await hall.start();
    const game = await hall.start();
    for (let tries = 0; tries < 2; tries++) {
      const forged = { calledNumbers: game.calledNumbers.slice(1, 9) };
      expect(
        (
          await hall.send('POST', `/game/isWinner/${game.gameId}/1`, forged, {
            'user-agent': 'Probe',
          })
        ).status,
      ).toBe(400);
    }
    await askForVoid(hall, game);
    await askForCredit(hall);
    expect(await kindsFor(reseller, hall)).toEqual([
      'creditRequest',
      'forgedClaim',
      'redraw',
      'unclaimedJackpot',
      'voidRequest',
    ]);

    for (const { id, request } of await reseller.get('/admin/attention')) {
      await (request ? reseller.grant(request) : reseller.send('DELETE', `/admin/attention/${id}`));
    }
    const admin = await signInAsSuper(api);
    expect(await kindsFor(reseller, hall)).toEqual([]);
    expect(await kindsFor(admin, hall)).toEqual(['forgedClaim', 'redraw', 'unclaimedJackpot']);

    api.advance(1000);
    await hall.post('/inspect/inspect-attempts', { detectionMethod: 'F12' });
    expect(
      await admin.get(listPath('/inspect/inspect-attempts', { filter: { q: hall.username } })),
    ).toMatchObject([
      { detectionMethod: 'F12' },
      {
        detectionMethod: 'forged-claim',
        adminUsername: hall.username,
        ipAddress: '127.0.0.1',
        userAgent: 'Probe',
      },
    ]);
  });

  it('holds a hall whose credit runs out within three days at its own pace', async () => {
    const { reseller, hall } = await newPair(0, 200);
    const idle = await reseller.newHall(0);
    const lowCredit = async () =>
      (await api.signIn(reseller.username, reseller.password)).get('/admin/attention');
    await playToWin(hall);
    expect(await lowCredit()).toEqual([]);
    api.advance(DAY);
    await playToWin(hall, { bettingAmount: 30 });
    expect(await lowCredit()).toMatchObject([
      { kind: 'lowCredit', admin: { id: hall.id }, wallet: 100, daysLeft: 2 },
    ]);
    expect(await idle.wallet()).toBe(0);
    api.advance(2 * DAY);
    expect(await lowCredit()).toEqual([]);
  });
});

it('lets one device at a time call a game', async () => {
  const hall = await api.newHall();
  const game = await hall.start();
  const from = (deviceId, end = 'events') =>
    hall.send('POST', `/game/${game.gameId}/${end}`, { events: [], deviceId });
  expect([(await from('first')).status, (await from('second')).body.code]).toEqual([
    200,
    'takenOver',
  ]);
  expect((await from('second', 'take-over')).body.calledNumbers).toEqual(game.calledNumbers);
  expect([(await from('first')).status, (await from('first', 'end')).status]).toEqual([409, 409]);
  expect([(await from('second', 'end')).status, (await from('first', 'end')).status]).toEqual([
    200, 200,
  ]);
});
