import { ledgerAccount, transfer } from '@bingo-hall/mock-server/domain/ledger/ledger';
import { describe, expect, it } from 'vitest';
import { startTestApi } from '../support/test-api';
import { dayOf, figuresOf, MARKS, marksOf, profitOf, sumOf, total } from './hall-model';
import { BONUSES, CREDIT, KINDS, playMixedDays } from './mixed-days';

const api = await startTestApi();
const neighbour = await api.newHall();
await neighbour.start();
const { hall, model } = await playMixedDays(api);

const RANGES = [
  {},
  { startDate: '2026-03-29', endDate: '2026-03-29' },
  { startDate: '2026-03-30', endDate: '2026-04-01' },
  { startDate: '2026-04-01' },
  { endDate: '2026-03-28' },
  { startDate: '2026-05-01', endDate: '2026-05-31' },
];

const birr = (santim) => santim / 100;
const inBirr = (amounts) =>
  Object.fromEntries(Object.entries(amounts).map(([name, amount]) => [name, birr(amount)]));
const get = (path, query = {}, as = hall) => as.get(`${path}?${new URLSearchParams(query)}`);
const isIn = (day, { startDate = day, endDate = day }) => day >= startDate && day <= endDate;

/** Newest first. */
function gamesOf(filter) {
  const { gameType, mark, status, firstNumber = 0, lastNumber = Infinity } = filter;
  const leftOut = { other: /house|multiplier/, notHouse: /house/ }[gameType];
  const kinds = leftOut && KINDS.filter((kind) => !leftOut.test(kind));
  return model.games
    .filter((game) => isIn(game.day, filter))
    .filter(({ kind }) => !gameType || (kinds ?? [gameType]).includes(kind))
    .filter((game) => !mark || marksOf(game).includes(mark))
    .filter(({ isOpen }) => !status || isOpen === (status === 'pending'))
    .filter(({ number }) => number >= firstNumber && number <= lastNumber)
    .reverse();
}

function byDay(games, describeDay) {
  return [...new Set(games.map(({ day }) => day))].map((date) => ({
    date,
    ...describeDay(games.filter(({ day }) => day === date)),
  }));
}

function totalsOf(games) {
  const count = (mark) => games.filter((game) => marksOf(game).includes(mark)).length;
  const figures = Object.keys(figuresOf(model.games[0]));
  return {
    games: games.length,
    marks: {
      ...Object.fromEntries(MARKS.map((mark) => [mark, count(mark)])),
      void: 0,
      unsoldClaim: 0,
      offline: 0,
    },
    voidCommission: 0,
    ...Object.fromEntries(figures.map((figure) => [figure, birr(sumOf(games, figure))])),
  };
}

const byName = (a, b) => a.name.localeCompare(b.name);

function rowOf(game) {
  const isMultiplier = game.kind === 'multiplierBingo';
  const perCard = game.rules.multiplierRule === 'cards' ? 100 : 80;
  return {
    gameId: game.id,
    gameNumber: game.number,
    gameType: game.kind,
    createdAt: game.at.toISOString(),
    date: game.day,
    status: game.isOpen ? 'pending' : 'finished',
    bettingAmount: isMultiplier ? game.bets : game.bets[0],
    playingCards: game.cards,
    numberOfPlayers: game.cards.length,
    houseCardCount: game.kind === 'house' ? game.cards.length : 0,
    ...(isMultiplier && { multiplier: (game.cards.length * perCard) / 100 }),
    isFreeGame: game.isFree,
    winnerCards: game.winners.map(({ card }) => card),
    marks: marksOf(game),
    totals: inBirr(
      Object.fromEntries(Object.entries(figuresOf(game)).filter(([, amount]) => amount !== 0)),
    ),
    ...inBirr({
      totalBetAmount: game.stakes,
      commission: game.commission,
      baseAmount: game.prize - game.bonus,
      totalBonusAmount: game.bonus,
      payoutToWinner: isMultiplier ? total(game.winners, ({ amount }) => amount) : game.prize,
      paid: figuresOf(game).prizesPaid,
      profit: profitOf([game]),
    }),
  };
}

it('has played every kind of game, bonus and ending', () => {
  const { games } = model;
  expect(new Set(games.map(({ kind }) => kind))).toEqual(new Set(KINDS));
  expect(new Set(games.flatMap(marksOf))).toEqual(new Set(MARKS));
  expect(new Set(games.flatMap(({ awards }) => awards.map(({ name }) => name)))).toEqual(
    new Set([...BONUSES.map(({ name }) => name), 'low', 'top']),
  );
  expect(games.some(({ winners }) => winners.length > 2)).toBe(true);
  expect(Math.min(sumOf(games, 'taxWithheld'), sumOf(games, 'taxOwed'))).toBeGreaterThan(0);
  expect(games.some(({ kind, isUnclaimed }) => kind === 'jackpot' && isUnclaimed)).toBe(true);
  expect(games.some(({ bonus, isUnclaimed }) => bonus > 0 && isUnclaimed)).toBe(true);
});

describe.each(RANGES)('over %j', (range) => {
  it('the daily table agrees, for all kinds and for each', async () => {
    for (const scope of [range, ...KINDS.map((gameType) => ({ ...range, gameType }))]) {
      const games = gamesOf(scope);
      expect(await get('/admin/daily-totals', scope)).toEqual({
        days: byDay(games, totalsOf),
        total: totalsOf(games),
      });
    }
    const { days, total: all } = await get('/admin/daily-totals', { ...range, only: 'total' });
    expect([days, all]).toEqual([[], totalsOf(gamesOf(range))]);
    const held = all.jackpotSetAside - all.jackpotPaid + all.openPrizes + all.unclaimedPrizes;
    expect(all.hallShare + held).toBeCloseTo(all.tillCash, 4);
  });

  const statsOf = (games) => ({
    totalGames: games.length,
    ...inBirr({
      totalBettingAmount: sumOf(games, 'stakes'),
      totalPayoutToWinners: sumOf(games, 'prizesPaid') + sumOf(games, 'openPrizes'),
      totalProfit: profitOf(games),
      averageProfit: Math.round(profitOf(games) / (games.length || 1)) + 0,
    }),
  });

  it('the multiplier reports agree', async () => {
    const games = gamesOf({ ...range, gameType: 'multiplierBingo' });
    const days = byDay(games, (some) => ({
      gamesCount: some.length,
      profit: birr(profitOf(some)),
    }));
    expect(await get(`/admin/${hall.id}/multiplier-profit-summary`, range)).toEqual({
      dailyProfits: days.map(({ profit, ...day }) => ({ ...day, totalProfit: profit })),
    });
    expect(await get(`/admin/multiplier-game-stats/${hall.id}`, range)).toEqual({
      multiplierGamesStats: statsOf(games),
    });

    const { adminsSummary } = await get('/admin/multiplier-profits', range);
    expect(adminsSummary).toMatchObject(
      games.length ? [{ adminUsername: hall.username, totalProfit: birr(profitOf(games)) }] : [],
    );
    const months = adminsSummary.flatMap((summary) => summary.months);
    expect(months.flatMap(({ weeks }) => weeks.flatMap((week) => week.days))).toEqual(days);
    for (const { month, profit, weeks } of months) {
      const ofMonth = games.filter(({ day }) => day.startsWith(month));
      expect(profit).toBe(birr(profitOf(ofMonth)));
      for (const week of weeks) {
        const ofWeek = ofMonth.filter(
          ({ day }) => (day < '2026-03-29' ? '2026-W13' : '2026-W14') === week.week,
        );
        expect(week.profit).toBe(birr(profitOf(ofWeek)));
      }
    }

    for (const filter of [range, { ...range, status: 'pending' }, { ...range, lastNumber: 90 }]) {
      const listed = gamesOf({ ...filter, gameType: 'multiplierBingo' });
      for (const prefix of ['/admin', `/admin/${hall.id}`]) {
        const path = `${prefix}/detailed-multiplier-games-info`;
        expect(await get(path, { filter: JSON.stringify(filter) })).toMatchObject({
          games: listed.map(rowOf),
          totalGames: listed.length,
          totalProfit: birr(profitOf(listed)),
          adminUsername: hall.username,
        });
      }
    }
  });

  it('the house reports agree', async () => {
    const games = gamesOf({ ...range, gameType: 'house' });
    const dailyProfits = byDay(games, (some) => ({
      totalGames: some.length,
      totalProfit: birr(profitOf(some)),
    }));
    expect(await get(`/admin/${hall.id}/daily-house-profit-loss`, range)).toEqual({ dailyProfits });
    expect(await get(`/admin/${hall.id}/house-profit-summary`, range)).toEqual({
      dailyProfits,
      totalProfit: birr(profitOf(games)),
    });
    expect(await get(`/admin/house-game-stats/${hall.id}`, range)).toEqual({
      houseGamesStats: statsOf(games),
    });
    expect(
      await get(`/admin/${hall.id}/detailed-house-games-info`, { filter: JSON.stringify(range) }),
    ).toMatchObject({ days: byDay(games, (some) => ({ games: some.map(rowOf) })) });
  });

  it('the jackpot, free-game and bonus reports agree', async () => {
    const filter = JSON.stringify(range);
    const withBonus = gamesOf({ ...range, mark: 'bonus' });
    expect(await get('/admin/jackpot-history', { filter })).toMatchObject(
      gamesOf({ ...range, gameType: 'jackpot' }).map(rowOf),
    );
    expect(await get(`/admin/${hall.id}/free-games-stats`, range)).toEqual(
      byDay(gamesOf({ ...range, mark: 'free' }), (some) => ({
        gamesCount: some.length,
        totalBetAmount: birr(sumOf(some, 'stakes')),
      })),
    );
    expect(await get('/bonus/daily-stats', range)).toEqual(
      byDay(withBonus, (some) => ({
        totalGames: some.length,
        totalBonusAmount: birr(sumOf(some, 'totalBonus')),
      })),
    );
    expect(await get('/bonus/bonus-games', { filter }, await hall.gate('bonuses'))).toMatchObject(
      withBonus.map(rowOf),
    );
  });

  it('the wallet statement agrees', async () => {
    const topUps = isIn('2026-03-27', range) ? CREDIT * 100 : 0;
    const earlier = model.games.filter(({ day }) => day < (range.startDate ?? ''));
    const opening = CREDIT * 100 - topUps - sumOf(earlier, 'commission');
    const games = gamesOf(range).reverse();
    const commission = sumOf(games, 'commission');
    let balance = opening + topUps;
    const days = byDay(games, (some) => ({
      line: 'commission',
      games: some.filter((game) => game.commission > 0).length,
      amount: -birr(sumOf(some, 'commission')),
      balance: birr((balance -= sumOf(some, 'commission'))),
    }));
    expect(await get('/admin/wallet-statement', range)).toMatchObject({
      ...inBirr({
        opening,
        topUps,
        commission,
        refunds: 0,
        closing: opening + topUps - commission,
      }),
      lines: [
        { line: 'opening', balance: birr(opening) },
        ...(topUps ? [{ line: 'top-up', date: '2026-03-27', amount: CREDIT }] : []),
        ...days,
        { line: 'closing', balance: birr(balance) },
      ],
    });
  });

  it('the shift closes agree', async () => {
    const closes = model.closes.map(({ at, games, lastGameNumber, money }, index) => ({
      ...{ number: index + 1, games, lastGameNumber },
      since: model.closes[index - 1]?.at.toISOString() ?? null,
      closedAt: at.toISOString(),
      ...inBirr(money),
    }));
    expect(await get('/admin/shift-closes', { filter: JSON.stringify(range) })).toMatchObject(
      closes.filter(({ closedAt }) => isIn(dayOf(new Date(closedAt)), range)).reverse(),
    );
  });
});

it('/admin/stats counts the commission of every game', async () => {
  const commission = sumOf(model.games, 'commission');
  expect(await hall.get('/admin/stats')).toEqual({
    statsByPeriod: byDay(gamesOf({}), (some) => ({ profit: birr(sumOf(some, 'commission')) })),
    totalGames: model.games.length,
    totalProfit: birr(commission),
    totalBetAmount: birr(sumOf(model.games, 'stakes')),
    wallet: birr(CREDIT * 100 - commission),
  });
});

describe('the list of games', () => {
  it.each([
    ...RANGES,
    ...[...KINDS, 'other', 'notHouse'].map((gameType) => ({ gameType })),
    ...MARKS.map((mark) => ({ mark })),
    { status: 'pending' },
    { status: 'finished' },
    { firstNumber: 30, lastNumber: 75 },
    { firstNumber: 140 },
    { lastNumber: 12 },
    { firstNumber: 9000 },
    { firstNumber: 0, lastNumber: 9000, ...RANGES[2] },
    { status: 'finished', mark: 'bonus', ...RANGES[2] },
    { status: 'pending', mark: 'open' },
    { gameType: 'other', mark: 'unclaimed', firstNumber: 20, ...RANGES[2] },
  ])('gives by cursor, in either order, the games of %j, and their totals', async (filter) => {
    expect(await get('/admin/game-totals', { filter: JSON.stringify(filter) })).toEqual(
      totalsOf(gamesOf(filter)),
    );
    const expected = gamesOf(filter).map(rowOf);
    for (const order of ['DESC', 'ASC']) {
      const query = { filter: JSON.stringify(filter), sort: `["id","${order}"]`, range: '[0,24]' };
      const rows = [];
      for (let page; page?.games.length !== 0 && rows.length <= expected.length;) {
        page = await get('/admin/myGames', { ...query, ...(page && { after: rows.at(-1).id }) });
        expect(page.totalGames).toBe(expected.length);
        rows.push(...page.games);
      }
      expect(rows).toMatchObject(order === 'ASC' ? expected.toReversed() : expected);
    }
  });

  it('keeps to the filter when the cursor lies outside it', async () => {
    const query = { filter: JSON.stringify(RANGES[1]), range: '[0,999]' };
    const { games } = await get('/admin/myGames', { ...query, after: model.games.at(-1).id });
    expect(games).toMatchObject(gamesOf(RANGES[1]).map(rowOf));
  });
});

it("every game's record has its bonuses, winners and ledger entries", async () => {
  for (const game of model.games) {
    const record = await hall.get(`/game/${game.id}/record`);
    const moved = (account) =>
      total(record.ledger, (entry) =>
        entry.account === account ? Math.round(entry.amount * 100) : 0,
      );
    const figures = figuresOf(game);
    const fromPool = model.awardsOf({ name: 'pool' }, [game])[0]?.amount ?? 0;

    expect(record).toMatchObject({ ...rowOf(game), lastBallOnly: game.rules.lastBallOnly });
    expect(record.appliedBonuses.sort(byName)).toMatchObject(
      game.awards.map(({ name, amount }) => ({ name, bonusAmount: birr(amount) })).sort(byName),
    );
    expect(record.winningCards).toMatchObject(
      game.houseWin && !game.isOpen
        ? [{ paletteNumber: game.answer.winningCard, amount: 0 }]
        : game.winners.map(({ card, amount }) => ({ paletteNumber: card, amount: birr(amount) })),
    );
    expect([moved('wallet'), moved('jackpot'), moved('bonus-pool')]).toEqual([
      0 - game.commission,
      figures.jackpotSetAside - figures.jackpotPaid,
      0 - fromPool,
    ]);
  }
});

it('the pools, daily limits and schedules stand where the model has them', async () => {
  const today = model.games.filter(({ day }) => day === dayOf(api.clock.now));
  expect(await hall.pool()).toBe(birr(model.pool));
  expect((await (await hall.gate('bonuses')).get('/bonus/list')).sort(byName)).toMatchObject(
    BONUSES.toSorted(byName).map((bonus) => ({
      distributedCount: model.awardsOf(bonus, today).length,
      remainingBonusPool: bonus.bonusPool ? birr(model.poolLeft(bonus)) : null,
    })),
  );
  expect(await (await hall.gate('free-games')).get('/admin/free-game/history')).toMatchObject(
    model.freeGames.toReversed().map(({ time, usedBy }) => ({
      scheduledDateTime: time.toISOString(),
      status: usedBy ? 'used' : 'void',
      usedInGameId: usedBy ? { _id: usedBy.id, createdAt: usedBy.at.toISOString() } : null,
    })),
  );
});

it("the ledger sums to zero and to the model's balances", async () => {
  const entries = await api.db.selectFrom('ledger_entries').selectAll().execute();
  const balance = (account) =>
    total(entries, ({ owner_id, purpose, amount }) =>
      owner_id === hall.id && purpose.startsWith(account) ? amount : 0,
    );
  expect(total(entries, ({ amount }) => amount)).toBe(0);
  expect(['wallet', 'jackpot', 'bonus-pool'].map(balance)).toEqual([
    CREDIT * 100 - sumOf(model.games, 'commission'),
    model.pool,
    model.poolLeft(BONUSES.find(({ bonusPool }) => bonusPool)),
  ]);
});

it('a later refund is a line of its own on its own day, and changes no earlier period', async () => {
  const refunded = await api.newHall(1000);
  const { gameId } = await refunded.start();
  const statement = (range) => get('/admin/wallet-statement', range, refunded);
  const earlier = { endDate: '2026-04-09' };
  const before = await statement(earlier);

  api.clock.now = new Date('2026-04-10T00:00+03:00');
  await api.db.transaction().execute((trx) =>
    transfer(trx, {
      id: crypto.randomUUID(),
      from: ledgerAccount(refunded.id, 'commission'),
      to: ledgerAccount(refunded.id, 'wallet'),
      ...{ amount: 4000, reason: 'refund', gameId, at: api.clock.now },
    }),
  );
  expect(await statement(earlier)).toEqual(before);
  expect(await statement({ startDate: '2026-04-10' })).toMatchObject({
    ...{ opening: 960, commission: 0, refunds: 40, closing: 1000 },
    lines: [
      { line: 'opening' },
      { line: 'refund', date: '2026-04-10', amount: 40 },
      { line: 'closing' },
    ],
  });
  expect(await statement({})).toMatchObject({ commission: 40, refunds: 40, closing: 1000 });
});
