import { describe, expect, it } from 'vitest';
import { askForVoid } from '../support/network';
import { expectRefusal, playToWin } from '../support/office';
import { newCashier, newPerson, PIN, setRules } from '../support/people';
import { PASSCODE } from '../support/server-process';
import { startBody, startTestApi } from '../support/test-api';

const api = await startTestApi();

const signIn = (hall, { id }, pin) => hall.send('POST', `/admin/staff/${id}/sign-in`, { pin });
const change = async (hall, { id }, body) =>
  (await hall.gate('settings')).put(`/admin/staff/${id}`, body);
const statusOf = async (client, path) => (await client.send('GET', path)).status;

describe('a cashier', () => {
  it('is added by name and PIN, which is neither stored nor sent', async () => {
    const hall = await api.newHall();
    const owner = await hall.gate('settings');
    const body = { name: '  አበበ \u200b ከበደ', pin: ' ９０７１ 3562' };
    const added = await owner.post('/admin/staff', body, { 'idempotency-key': 'a' });
    expect(await hall.get('/admin/staff')).toEqual([
      { _id: added.id, id: added.id, name: 'አበበ ከበደ', isActive: true, lockedUntil: null },
    ]);
    expect((await signIn(hall, added, '90713562')).status).toBe(200);
    expect(await api.dump()).not.toContain('90713562');
  });

  it('is refused with the reason', async () => {
    const hall = await api.newHall();
    const owner = await hall.gate('settings');
    await newCashier(api, hall, 'Almaz');
    for (const [body, message] of [
      [{ name: 'A', pin: '123' }, /^pin: A PIN is 4 to 8 digits/],
      [{ name: 'A', pin: '123456789' }, /4 to 8 digits/],
      [{ name: 'A', pin: '12a4' }, /4 to 8 digits/],
      [{ name: 'A', pin: 1234 }, /^pin: must be digits in quotes/],
      [{ name: ' ', pin: PIN }, /name: This is required/],
      [{ name: 'almaz ', pin: PIN }, /already has one named "Almaz"/],
    ]) {
      await expectRefusal(api, () => owner.send('POST', '/admin/staff', body), message);
    }
  });

  it('is named on the game, its claims and its void request, and stays there when switched off', async () => {
    const hall = await api.newHall();
    const [first, second] = [await newCashier(api, hall), await newCashier(api, hall)];
    const named = ({ id, name }) => ({ id, name });
    const game = await first.start();
    await second.claim(game, 1, 1);
    await hall.claim(game, 2, 1);
    expect((await askForVoid(second, game)).cashier).toEqual(named(second));
    await change(hall, first, { isActive: false });

    expect(await hall.get(`/game/${game.gameId}/record`)).toMatchObject({
      cashier: named(first),
      events: [{ cashier: named(second) }, { cashier: named(first) }],
      voidRequest: { cashier: named(second) },
    });
    await hall.start();
    expect((await hall.get('/admin/myGames')).games.map(({ cashier }) => cashier)).toEqual([
      null,
      named(first),
    ]);
    expect(await hall.get(`/admin/myGames?filter={"cashierId":"${first.id}"}`)).toMatchObject({
      totalGames: 1,
      games: [{ id: game.gameId }],
    });
  });

  it.each([
    ['being switched off', (hall, cashier) => change(hall, cashier, { isActive: false })],
    ['a new PIN', (hall, cashier) => change(hall, cashier, { pin: '9999' })],
    ['signing out', (_, cashier) => cashier.post('/admin/logout')],
  ])('after %s can finish the open game, and do nothing else', async (_, signOut) => {
    const hall = await api.newHall();
    const cashier = await newCashier(api, hall);
    const game = await cashier.start();
    await signOut(hall, cashier);
    await change(hall, cashier, { isActive: true });
    const later = await hall.start();

    for (const request of [
      ['GET', '/admin/validate-token'],
      ['POST', '/game/start', startBody()],
      ['POST', '/admin/shifts', { openingCash: 0 }],
      ['GET', `/game/${later.gameId}`],
    ]) {
      expect(await cashier.send(...request)).toMatchObject({
        status: 401,
        body: { code: 'cashierSignedOut' },
      });
    }
    await cashier.claim(game, game.winningCard, game.winningCalls);
    expect((await cashier.end(game)).winners).toHaveLength(1);
  });

  it('cannot sign in while switched off', async () => {
    const hall = await api.newHall();
    const cashier = await newCashier(api, hall);
    await change(hall, cashier, { isActive: false });
    await expectRefusal(api, () => signIn(hall, cashier, PIN), /switched this cashier off/, 403);
  });
});

describe('five wrong PINs', () => {
  async function lockedCashier() {
    const hall = await api.newHall();
    const cashier = await newCashier(api, hall);
    const guesses = await Promise.all(
      Array.from({ length: 9 }, () => signIn(hall, cashier, '1111')),
    );
    expect(guesses.map(({ status }) => status).sort()).toEqual([
      ...Array(5).fill(401),
      ...Array(4).fill(429),
    ]);
    return { hall, cashier };
  }

  it('lock that cashier, and no other, for 15 minutes', async () => {
    const { hall, cashier } = await lockedCashier();
    await newCashier(api, hall);
    api.advance(15 * 60_000 - 1);
    await expectRefusal(api, () => signIn(hall, cashier, PIN), /locked for 1 min/, 429);
    api.advance(1);
    expect((await signIn(hall, cashier, '1111')).body.message).toMatch(/4 more tries/);
    expect((await signIn(hall, cashier, PIN)).status).toBe(200);
  });

  it('are lifted by the owner, but not by a change of name', async () => {
    const { hall, cashier } = await lockedCashier();
    expect((await change(hall, cashier, { name: 'Other' })).lockedUntil).not.toBeNull();
    expect((await change(hall, cashier, { isActive: true })).lockedUntil).toBeNull();
    expect((await signIn(hall, cashier, PIN)).status).toBe(200);
  });

  it('must come in a row', async () => {
    const hall = await api.newHall();
    const cashier = await newCashier(api, hall);
    for (const pin of ['1111', '1111', '1111', '1111', PIN, '1111'])
      await signIn(hall, cashier, pin);
    expect((await signIn(hall, cashier, PIN)).status).toBe(200);
  });
});

describe("the hall's rules", () => {
  it('are off at first, and one that is left out keeps its value', async () => {
    const hall = await api.newHall();
    const rules = await hall.get('/admin/hall-rules');
    expect(rules).toMatchObject({ requiresCashier: false, jackpotNeedsOwner: false });
    expect(rules.allowedKinds).toHaveLength(7);
    expect(await hall.get('/game/next')).not.toHaveProperty('till');

    const strict = { requiresCashier: true, allowedKinds: ['regular'], jackpotNeedsOwner: true };
    await setRules(hall, strict);
    expect(await setRules(hall, { lastBallOnly: true })).toEqual({
      ...rules,
      ...strict,
      lastBallOnly: true,
    });
    expect((await setRules(hall, { allowedKinds: null })).allowedKinds).toEqual(rules.allowedKinds);
  });

  it('refuse a kind that is switched off', async () => {
    const hall = await api.newHall();
    await setRules(hall, { allowedKinds: ['regular', 'fast'] });
    await hall.start({ gameType: 'fast' });
    await expectRefusal(
      api,
      () => hall.send('POST', '/game/start', startBody({ gameType: 'house' })),
      /switched this kind of game off/,
    );
    const owner = await hall.gate('settings');
    await expectRefusal(
      api,
      () => owner.send('PUT', '/admin/hall-rules', { allowedKinds: [] }),
      /at least one/,
    );
  });

  it('keep the jackpot for the owner, whose passcode keeps the cashier', async () => {
    const hall = await api.newHall();
    const cashier = await newCashier(api, hall);
    const owner = await newPerson(api, 'owner', hall);
    await hall.setJackpot(true);
    await playToWin(hall);
    await setRules(hall, { jackpotNeedsOwner: true });
    const jackpot = ['POST', '/game/start', startBody({ gameType: 'jackpot', bettingAmount: 0 })];
    const settings = [
      'POST',
      '/admin/update-jackpot-settings',
      { jackpotEnabled: true, jackpotContributionRate: 0.35 },
    ];
    for (const client of [cashier, await hall.gate('bonuses')]) {
      for (const request of [jackpot, settings]) {
        await expectRefusal(api, () => client.send(...request), /needs the owner's passcode/, 403);
      }
    }

    const gate = { feature: 'settings', username: hall.username, passcode: PASSCODE };
    const allowed = api.as((await cashier.post('/admin/gate', gate)).token);
    expect((await allowed.send(...settings)).status).toBe(200);
    await hall.end((await allowed.send(...jackpot)).body);
    expect((await hall.lastGame()).cashier.id).toBe(cashier.id);
    expect((await owner.send(...jackpot)).status).toBe(200);
  });
});

describe('a hall that requires cashiers', async () => {
  const hall = await api.newHall();
  for (let game = 0; game < 7; game++) await (game < 2 ? hall.start() : playToWin(hall));
  const cashier = await newCashier(api, hall);
  await setRules(hall, { requiresCashier: true });

  it('starts a game only with a cashier and an open shift', async () => {
    const start = (client) => () => client.send('POST', '/game/start', startBody());
    await expectRefusal(api, start(cashier), /shift must be opened/);
    await expectRefusal(
      api,
      () => hall.send('POST', '/admin/shifts', { openingCash: 0 }),
      /cashier must sign in/,
      403,
    );
    await cashier.open(0);
    await expectRefusal(api, start(hall), /cashier must sign in/, 403);
    await playToWin(cashier);
  });

  it.each([
    ...'stats daily-totals wallet-statement shift-closes jackpot-history cashier-report multiplier-profits'.split(
      ' ',
    ),
    ...'house-profit-summary detailed-house-games-info free-games-stats'
      .split(' ')
      .map((path) => `${hall.id}/${path}`),
    ...[
      'page=2',
      'range=[0,5]',
      'sort=["id","ASC"]',
      'filter={"lastNumber":3}',
      'filter={"status":"finished"}',
    ].map((query) => `myGames?${query}`),
  ])('hides /admin/%s from the till', async (path) => {
    const clients = [hall, cashier, await hall.gate('bonuses'), await hall.gate('settings')];
    clients.push(await newPerson(api, path === 'stats' ? 'accountant' : 'owner', hall));
    const statuses = await Promise.all(clients.map((client) => statusOf(client, `/admin/${path}`)));
    expect(statuses).toEqual([403, 403, 403, 200, 200]);
  });

  it('still gives setup what it needs', async () => {
    const lastFive = await cashier.get('/admin/myGames?page=1');
    expect([lastFive.games.length, lastFive.totalPages]).toEqual([5, 1]);
    const open = await cashier.get('/admin/myGames?filter={"status":"pending"}&range=[0,99]');
    expect(open.games.map(({ gameNumber }) => gameNumber)).toEqual([2, 1]);
    expect(await cashier.get('/game/next')).toMatchObject({
      wallet: expect.any(Number),
      till: { cashier: { id: cashier.id }, hasCashiers: true },
    });
    const close = () =>
      cashier.send('POST', '/admin/shift-closes', { cashier: 'A', countedCash: 0 });
    await expectRefusal(api, close, /takings/, 403);
  });
});

describe('a claim for a card that was not sold', () => {
  const claim = (client, game, card, calls) =>
    client.send('POST', `/game/isWinner/${game.gameId}/${card}`, {
      calledNumbers: game.calledNumbers.slice(0, calls),
    });

  it('is refused, recorded once and marked, and is no event for the caller', async () => {
    const hall = await api.newHall();
    const cashier = await newCashier(api, hall);
    const game = await cashier.start();
    for (const [card, calls] of [
      [50, 1],
      [50, 1],
      [51, 75],
      [500, 75],
    ]) {
      expect(await claim(cashier, game, card, calls)).toMatchObject({
        status: 400,
        body: { code: 'cardNotPlaying' },
      });
    }
    expect(await hall.get(`/game/${game.gameId}/record`)).toMatchObject({
      marks: ['open', 'unsoldClaim'],
      events: [],
      unsoldClaims: [
        { card: 50, calls: 1, face: 'incomplete', cashier: { id: cashier.id } },
        { card: 51, face: 'complete' },
        { card: 500, face: 'notInDeck' },
      ],
    });
    expect((await hall.get(`/game/${game.gameId}`)).events).toEqual([]);
    expect(await hall.post(`/game/${game.gameId}/events`, { events: [] })).toEqual({
      received: 0,
      status: 'pending',
    });
    expect((await hall.get('/admin/daily-totals')).total.marks.unsoldClaim).toBe(1);
    expect((await hall.get('/admin/myGames?filter={"mark":"unsoldClaim"}')).games).toHaveLength(1);
  });

  it('counts in the report that compares cashiers', async () => {
    const hall = await api.newHall();
    const [one, other] = [await newCashier(api, hall), await newCashier(api, hall)];
    const shift = await one.open(500);
    const cards = { cardPaletteNumbers: [1, 2, 3, 4] };
    for (let round = 0; round < 2; round++) {
      const game = await one.start(cards);
      await one.claim(game, 3, 75);
      await one.end(game);
    }
    const wrong = await one.start();
    await claim(one, wrong, 50, 9);
    await one.end(wrong);
    await askForVoid(one, wrong);
    await one.start();
    await other.close(shift, 700);
    await hall.start(cards);

    const none = { games: 0, shifts: 0, shortages: 0, repeatWinningCards: [] };
    expect((await hall.get('/admin/cashier-report')).cashiers).toMatchObject([
      {
        ...{ cashier: { id: one.id }, games: 4, cardsAGame: 7, stakes: 560 },
        ...{ shifts: 1, shortShifts: 1, shortages: 32, surpluses: 0 },
        ...{ voidRequests: 1, voids: 0, unclaimedGames: 1, redraws: 1, unsoldClaims: 1 },
        repeatWinningCards: [{ card: 3, wins: 2, byChance: 0.5 }],
      },
      { cashier: { id: other.id }, ...none },
      { cashier: null, games: 1 },
    ]);
    const { cashiers } = await hall.get('/admin/cashier-report?endDate=2026-03-09');
    expect(cashiers).toMatchObject([none, none]);
  });
});
