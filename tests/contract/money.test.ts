import { describe, expect, it } from 'vitest';
import { askForVoid, signInAsSuper } from '../support/network';
import { SUPER_PASSWORD } from '../support/server-process';
import { startBody, startTestApi } from '../support/test-api';

const api = await startTestApi();

/** A hall with the jackpot on, a pool of 500 and a wallet of 10,000. */
async function hallWithPool() {
  const hall = await api.newHall(12_000);
  await hall.setJackpot(true, 0.25);
  await hall.start({ bettingAmount: 1000 });
  await hall.setJackpot(true, 0.05);
  return hall;
}

async function houseGame(hall, houseWin) {
  for (;;) {
    const game = await hall.start({ gameType: 'house', houseCardCount: 10 });
    if (game.houseWin === houseWin) return game;
  }
}

describe('ten cards at 20 Birr, at 20%', () => {
  it.each(['regular', 'fast', 'slow', 'strategic-six-call'])(
    '%s pays 160 and costs 40',
    async (gameType) => {
      const hall = await api.newHall();
      expect(await hall.start({ gameType })).toMatchObject({
        gameType,
        payoutToWinner: 160,
        baseAmount: 160,
        totalBonusAmount: 0,
        commissionRate: 0.2,
        jackpotPool: 0,
        houseCards: [],
        houseWin: false,
      });
      expect(await hall.get('/admin/stats')).toMatchObject({
        wallet: 9960,
        totalGames: 1,
        totalProfit: 40,
        totalBetAmount: 200,
      });
      expect(await hall.lastGame()).toMatchObject({
        profit: 40,
        status: 'pending',
        bettingAmount: 20,
        players: 10,
      });
    },
  );

  it.each(['regular', 'fast', 'slow', 'strategic-six-call'])(
    '%s adds 2 to a jackpot at 5%',
    async (gameType) => {
      const hall = await api.newHall();
      await hall.setJackpot(true);
      expect(await hall.start({ gameType })).toMatchObject({ payoutToWinner: 160, jackpotPool: 2 });
      expect([await hall.wallet(), await hall.pool(), (await hall.lastGame()).profit]).toEqual([
        9960, 2, 40,
      ]);
    },
  );

  it('a jackpot game on a pool of 500 pays 660', async () => {
    const hall = await hallWithPool();
    const game = await hall.start({ gameType: 'jackpot' });
    expect(game).toMatchObject({ payoutToWinner: 660, jackpotPool: 660 });
    await hall.claim(game, game.winningCard, game.winningCalls);
    expect((await hall.end(game)).winners).toEqual([{ card: game.winningCard, amount: 660 }]);
    expect([await hall.wallet(), await hall.pool(), (await hall.lastGame()).profit]).toEqual([
      9960, 0, 40,
    ]);
  });

  it.each([0, undefined, null])(
    'a jackpot game with a bet of %s pays 500 and costs nothing',
    async (bettingAmount) => {
      const hall = await hallWithPool();
      expect((await hall.start({ gameType: 'jackpot', bettingAmount })).payoutToWinner).toBe(500);
      expect([await hall.wallet(), await hall.pool()]).toEqual([10_000, 0]);
    },
  );

  it('a house game pays 320, for a loss of 120', async () => {
    const hall = await hallWithPool();
    const game = await houseGame(hall, false);
    await hall.claim(game, game.winningCard, game.winningCalls);
    expect((await hall.end(game)).winners).toEqual([{ card: game.winningCard, amount: 320 }]);
    expect(await hall.lastGame()).toMatchObject({
      profit: -120,
      houseCardCount: 10,
      payoutToWinner: 320,
    });
    const { totalGames, wallet } = await hall.get('/admin/stats');
    expect([wallet, await hall.pool()]).toEqual([10_000 - 40 * (totalGames - 1), 500]);
  });

  it('a house game that the house wins keeps 200, and every claim loses', async () => {
    const hall = await api.newHall();
    const game = await houseGame(hall, true);
    expect(game.houseCards).toContain(game.winningCard);
    expect((await hall.claim(game, 1, 75)).isWinner).toBe(false);
    expect(await hall.end(game)).toMatchObject({ winners: [], isUnclaimed: false });
    expect((await hall.lastGame()).profit).toBe(200);
  });
});

describe('multiplier bingo with bets of 10, 20, 30 and 40', () => {
  const order = {
    gameType: 'multiplierBingo',
    bettingAmount: [10, 20, 30, 40],
    cardPaletteNumbers: [9, 4, 7, 1],
    winningPatterns: undefined,
  };

  it.each([
    [[9], 40, 40],
    [[1], 160, -80],
    [[9, 7], 80, 0],
    [[], 0, 80],
  ])('won by %j pays %d, for a profit of %d', async (winners, payoutToWinner, profit) => {
    const hall = await hallWithPool();
    const game = await hall.start(order);
    expect(game).toMatchObject({ multiplier: 4, payoutToWinner: 0, playingCards: [9, 4, 7, 1] });
    for (const card of winners) await hall.claim(game, card, 75);
    await hall.end(game);
    expect(await hall.lastGame()).toMatchObject({
      payoutToWinner,
      profit,
      bettingAmount: [10, 20, 30, 40],
    });
    expect([await hall.wallet(), await hall.pool()]).toEqual([9980, 500]);
  });
});

it("prices every kind at the hall's own rate, here 35%", async () => {
  const hall = await hallWithPool();
  await (
    await signInAsSuper(api)
  ).put(`/admin/${hall.id}/commission-rate`, { commissionRate: 0.35 });
  const rules = await hall.get('/admin/hall-rules');
  await (
    await hall.gate('settings')
  ).put('/admin/hall-rules', { ...rules, multiplierRule: 'cards-less-commission' });
  const prizeOf = async (gameType) => (await hall.start({ gameType })).payoutToWinner;

  expect([await prizeOf('house'), await prizeOf('jackpot'), await prizeOf('regular')]).toEqual([
    260, 630, 130,
  ]);
  expect(
    await hall.start({ gameType: 'multiplierBingo', bettingAmount: Array(10).fill(20) }),
  ).toMatchObject({ multiplier: 6.5, commissionRate: 0.35 });
  expect([await hall.wallet(), await hall.pool()]).toEqual([10_000 - 4 * 70, 3.5]);
});

describe('the jackpot pool', () => {
  const jackpot = startBody({ gameType: 'jackpot' });

  it('rounds a contribution down to the santim, and stays when the jackpot is switched off', async () => {
    const hall = await api.newHall();
    await hall.setJackpot(true, 0.35);
    await hall.start({ bettingAmount: 11, cardPaletteNumbers: [1, 2, 3] });
    await hall.setJackpot(false);
    await hall.start();
    expect(await hall.pool()).toBe(2.31);
    await expect(hall.setJackpot(true, 0.3)).rejects.toThrow('must be one of 0.05, 0.1');
  });

  it('is played for from 1 Birr', async () => {
    const hall = await api.newHall();
    await hall.setJackpot(true);
    await hall.start({ bettingAmount: 10, cardPaletteNumbers: [1, 2, 3] });
    await expect(hall.start(jackpot)).rejects.toThrow('below 1 Birr');
    await hall.start({ bettingAmount: 14, cardPaletteNumbers: [1, 2, 3, 4, 5] });
    expect((await hall.start({ ...jackpot, bettingAmount: 0 })).payoutToWinner).toBe(1);
  });

  it.each([
    ['goes unclaimed', 660],
    ['is made void', 500],
    ['is won', 0],
  ])('that an open game holds is not cut by a void; if it %s, %d is left', async (fate, pool) => {
    const hall = await hallWithPool();
    const contributor = await hall.start();
    const game = await hall.start(jackpot);
    const makeVoid = async (one) => (await signInAsSuper(api)).grant(await askForVoid(hall, one));
    await makeVoid(contributor);

    expect((await hall.get(`/game/${game.gameId}`)).payoutToWinner).toBe(662);
    expect([await hall.wallet(), await hall.pool()]).toEqual([9960, 0]);
    if (fate === 'is won') await hall.claim(game, game.winningCard, game.winningCalls);
    await (fate === 'is made void' ? makeVoid(game) : hall.end(game));
    expect(await hall.pool()).toBe(pool);
  });

  it('goes to one game, however many race for it', async () => {
    const hall = await hallWithPool();
    const answers = await Promise.all(
      Array.from({ length: 10 }, () => hall.send('POST', '/game/start', jackpot)),
    );
    expect(answers.map(({ body }) => body.payoutToWinner ?? body.message).sort()).toEqual([
      660,
      ...Array(9).fill('The jackpot pool is below 1 Birr.'),
    ]);
    expect(await hall.wallet()).toBe(9960);
  });

  it('gets an unclaimed prize back once, stakes and all, while the commission stands', async () => {
    const hall = await hallWithPool();
    const game = await hall.start({ gameType: 'jackpot' });
    await Promise.all([hall.end(game), hall.end(game)]);
    await hall.claim(game, 1, 75);
    expect([await hall.wallet(), await hall.pool()]).toEqual([9960, 660]);
  });

  it('then needs a settings gate passed after that End, good for one start', async () => {
    const hall = await hallWithPool();
    const game = await hall.start({ gameType: 'jackpot' });
    const tooEarly = await hall.gate('settings');
    await hall.end(game);
    await hall.start();
    for (const caller of [hall, tooEarly, await hall.gate('bonuses')]) {
      expect((await caller.send('POST', '/game/start', jackpot)).status).toBe(403);
    }

    const owner = await hall.gate('settings');
    await expect(owner.post('/game/start', { ...jackpot, bettingAmount: 100_000 })).rejects.toThrow(
      'Insufficient',
    );
    const second = await owner.post('/game/start', jackpot);
    expect(second.payoutToWinner).toBe(822);
    await hall.end(second);
    expect((await owner.send('POST', '/game/start', jackpot)).status).toBe(403);
  });
});

it("a statement's balance beside a top-up is the one on its receipt", async () => {
  const hall = await api.newHall(0);
  const admin = await signInAsSuper(api);
  const body = { amount: 10_000, username: 'super', password: SUPER_PASSWORD };
  const topUp = async () =>
    (await admin.put(`/admin/arif/offense/${hall.id}/update/wallet`, body)).transaction.wallet;
  const receipts = [await topUp()];
  for (const games of [2, 1]) {
    for (let game = 0; game < games; game++) await hall.start();
    receipts.push(await topUp());
  }
  await hall.start();

  const { lines, commission } = await hall.get('/admin/wallet-statement');
  expect(receipts).toEqual([10_000, 19_920, 29_880]);
  expect(lines.map(({ line, games, balance }) => [line, games, balance])).toEqual([
    ['opening', undefined, 0],
    ['top-up', undefined, 10_000],
    ['commission', 2, 9920],
    ['top-up', undefined, 19_920],
    ['commission', 1, 19_880],
    ['top-up', undefined, 29_880],
    ['commission', 1, 29_840],
    ['closing', undefined, 29_840],
  ]);
  expect([new Set(lines.map(({ id }) => id)).size, commission]).toEqual([lines.length, 160]);
});
