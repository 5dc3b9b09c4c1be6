import { describe, expect, it } from 'vitest';
import { askForVoid, signInAsSuper } from '../support/network';
import { expectRefusal, playToWin, totalsOf } from '../support/office';
import { SUPER_PASSWORD } from '../support/server-process';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();

const dayOfKind = async (hall, kind) =>
  (await hall.get(`/admin/daily-totals?gameType=${kind}`)).total;

describe('the daily table, for ten cards at 20 Birr', () => {
  it('leaves the hall 38 of a regular game with the jackpot at 5%', async () => {
    const hall = await api.newHall();
    await hall.setJackpot(true);
    await playToWin(hall);
    expect(await totalsOf(hall)).toMatchObject({
      netProfit: 40,
      jackpotSetAside: 2,
      hallShare: 38,
      tillCash: 40,
    });
  });

  it('takes 460 from the till for a jackpot game on a pool of 500', async () => {
    const hall = await api.newHall();
    await hall.setJackpot(true, 0.25);
    await hall.start({ bettingAmount: 1000 });
    const {
      winningCard: winnerCard,
      createdAt,
      gameId,
    } = await playToWin(hall, { gameType: 'jackpot' });
    expect(await dayOfKind(hall, 'jackpot')).toMatchObject({
      regularProfit: 40,
      jackpotPaid: 500,
      hallShare: 40,
      tillCash: -460,
    });
    expect(await hall.get('/admin/jackpot-history')).toMatchObject([
      { _id: gameId, createdAt, payoutToWinner: 660, winnerCard },
    ]);
  });

  it('keeps house games out of the net profit: -120, or 200 when the house wins', async () => {
    const hall = await api.newHall();
    const profits = [];
    while (new Set(profits).size < 2) {
      const game = await hall.start({ gameType: 'house' });
      await hall.claim(game, 1, 75);
      await hall.end(game);
      profits.push(game.houseWin ? 200 : -120);
    }
    const profit = profits.reduce((sum, each) => sum + each);
    expect(await totalsOf(hall)).toMatchObject({
      netProfit: 0,
      houseProfit: profit,
      hallShare: profit,
      tillCash: profit,
    });
  });

  it('holds the prizes of open and unclaimed games in the till', async () => {
    const hall = await api.newHall();
    await hall.start();
    await hall.end(await hall.start());
    expect(await totalsOf(hall)).toMatchObject({
      hallShare: 80,
      openPrizes: 160,
      unclaimedPrizes: 160,
      tillCash: 400,
    });
  });
});

it.each([
  ['cards', 1, { multiplierProfit: 40, hallShare: 60 }],
  ['cards', 4, { multiplierProfit: -80, hallShare: -60 }],
  ['cards-less-commission', 4, { multiplierProfit: -48, hallShare: -28 }],
])(
  'multiplier bingo by %s, won by card %i of bets 10 to 40, shows %j',
  async (multiplierRule, card, figures) => {
    const hall = await api.newHall();
    const rules = { multiplierRule, lastBallOnly: false, wholeBirrPrizes: false };
    await (await hall.gate('settings')).put('/admin/hall-rules', rules);
    expect((await hall.get('/game/next')).rules).toEqual(rules);
    const game = await hall.start({
      gameType: 'multiplierBingo',
      cardPaletteNumbers: [1, 2, 3, 4],
      bettingAmount: [10, 20, 30, 40],
    });
    await hall.claim(game, card, 75);
    await hall.end(game);
    expect(await totalsOf(hall)).toMatchObject({ commission: 20, regularProfit: 0, ...figures });
  },
);

it('a statement shows the price paid for credit', async () => {
  const account = { username: 'priced', password: 'priced-secret' };
  const admin = await api.signIn('super', SUPER_PASSWORD);
  await admin.post('/admin/canine/secure/register', {
    ...account,
    initialWallet: 20_000,
    pricePaid: 3000.5,
  });
  const hall = await api.signIn(account.username, account.password);
  expect(await hall.get('/admin/wallet-statement')).toMatchObject({
    ...{ opening: 0, topUps: 20_000, pricePaid: 3000.5, closing: 20_000 },
    lines: [{ line: 'opening' }, { line: 'top-up', pricePaid: 3000.5 }, { line: 'closing' }],
  });
});

it("a game's record follows its void request, and a day of void games still reconciles", async () => {
  const hall = await api.newHall();
  const admin = await signInAsSuper(api);
  const game = await hall.start();
  const standing = async () => (await hall.get(`/game/${game.gameId}/record`)).voidRequest;
  expect(await standing()).toBeUndefined();

  await admin.post(`/admin/requests/${(await askForVoid(hall, game)).id}/refuse`, { answer: 'No' });
  expect(await standing()).toMatchObject({ status: 'refused', answer: 'No' });
  const again = await askForVoid(hall, game);
  expect(await standing()).toEqual({ status: 'open', reason: again.reason, answer: '' });
  await admin.grant(again);
  expect(await standing()).toMatchObject({ status: 'granted' });

  const { days } = await hall.get('/admin/daily-totals');
  expect(days).toMatchObject([{ games: 0, commission: 0, voidCommission: 40 }]);
  expect((await hall.get('/admin/wallet-statement')).commission).toBe(40);
});

it.each(['/admin/myGames', '/admin/shift-closes', '/admin/requests'])(
  '%s takes back the total of an export instead of counting again',
  async (path) => {
    const hall = await api.newHall();
    const { headers } = await hall.send('GET', `${path}?total=1234`);
    expect(headers['content-range']).toBe('items */1234');
  },
);

describe('a range of days', async () => {
  const hall = await api.newHall();
  const scheduler = await hall.gate('free-games');
  const asQuery = (range) => new URLSearchParams(range);
  const asFilter = (range) => asQuery({ filter: JSON.stringify(range) });

  it.each([
    ['/admin/daily-totals', asQuery],
    ['/admin/wallet-statement', asQuery],
    ['/admin/multiplier-profits', asQuery],
    ['/bonus/daily-stats', asQuery],
    ['/admin/myGames', asFilter],
    ['/admin/shift-closes', asFilter],
    ['/admin/free-game/history', asFilter],
  ])(
    'on %s must exist and be in order, and may be as wide as the calendar',
    async (path, encode) => {
      const send = (range) => scheduler.send('GET', `${path}?${encode(range)}`);
      await expectRefusal(api, () => send({ startDate: '2026-02-29' }), /startDate: .*exists/);
      await expectRefusal(
        api,
        () => send({ startDate: '2026-03-02', endDate: '2026-03-01' }),
        /endDate: must not be before/,
      );
      expect((await send({ startDate: '0000-01-01', endDate: '9999-12-31' })).status).toBe(200);
    },
  );

  it('that reaches the end of the calendar leaves nothing out', async () => {
    expect((await hall.get('/admin/wallet-statement?endDate=9999-12-31')).closing).toBe(10_000);
  });

  it('that begins after today does not close before it opens', async () => {
    const { lines } = await hall.get('/admin/wallet-statement?startDate=2030-01-01');
    expect(lines.map(({ date }) => date)).toEqual(['2030-01-01', '2030-01-01']);
  });
});

describe('closing a shift', () => {
  const close = (hall, countedCash, headers?) =>
    hall.post('/admin/shift-closes', { cashier: ' አበበ ', countedCash }, headers);

  it('sets counted against expected cash, and counts a prize in the shift that pays it', async () => {
    const hall = await api.newHall();
    const game = await hall.start();
    const first = await close(hall, ' 1,000 ');
    expect(first).toMatchObject({
      cashier: 'አበበ',
      since: null,
      games: 1,
      openPrizes: 160,
      expectedCash: 200,
      difference: 800,
    });
    await hall.claim(game, 1, 75);
    await hall.end(game);
    expect(await close(hall, 0)).toMatchObject({
      since: first.closedAt,
      games: 0,
      prizesPaid: 160,
      expectedCash: -160,
    });
    expect(
      await hall.get(`/admin/shift-closes?after=${(await hall.get('/admin/shift-closes'))[0].id}`),
    ).toEqual([first]);
  });

  it('counts each game in one close when closes race, and once per key', async () => {
    const hall = await api.newHall();
    await hall.start();
    await Promise.all(['a', 'a', 'b'].map((key) => close(hall, 200, { 'idempotency-key': key })));
    expect(await hall.get('/admin/shift-closes')).toMatchObject([
      { number: 2, stakes: 0 },
      { number: 1, stakes: 200 },
    ]);
  });

  it('needs a name and an amount, and cannot be edited', async () => {
    const hall = await api.newHall();
    const closed = await close(hall, 5);
    const owner = await hall.gate('settings');
    for (const [body, message] of [
      [{ cashier: '', countedCash: 5 }, /cashier: must not be empty/],
      [{ cashier: 'A', countedCash: -5 }, /countedCash: .*>=0/],
      [{ cashier: 'A', countedCash: '' }, /countedCash/],
    ]) {
      await expectRefusal(api, () => hall.send('POST', '/admin/shift-closes', body), message);
    }
    const path = `/admin/shift-closes/${closed.id}`;
    for (const method of ['PUT', 'PATCH', 'POST', 'DELETE']) {
      await expectRefusal(api, () => owner.send(method, path, { countedCash: 9 }), /no route/, 404);
    }
    expect(await hall.get(path)).toEqual(closed);
  });
});
