// Every call of the base API, written as its clients write it: no added field, header or query.
import { expect, it } from 'vitest';
import { PASSCODE, PASSWORD, SUPER_PASSWORD } from '../support/server-process';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
const [text, number, list, flag] = [String, Number, Array, Boolean].map((type) => expect.any(type));
const fields = (type, names) => Object.fromEntries(names.split(' ').map((name) => [name, type]));
const numbers = (names) => fields(number, names);
const texts = (names) => fields(text, names);
const some = (shape) => expect.arrayContaining([expect.objectContaining(shape)]);

const admin = await api.signIn('super', SUPER_PASSWORD);
const account = { username: 'base-hall', password: PASSWORD };
await admin.post('/admin/canine/secure/register', { ...account, initialWallet: 5000 });
const session = await api.as().post('/admin/login', account);
const hall = api.as(session.token);
const id = session.adminId;

async function play(gameType, bettingAmount, more = {}) {
  const game = await hall.post('/game/start', {
    ...{ gameType, bettingAmount, cardPaletteNumbers: [1, 2, 3], callSpeed: 5000 },
    ...{ winningPatterns: ['any'], ...more },
  });
  const claim = await hall.post(
    `/game/isWinner/${game.gameId}/${game.houseWin ? 1 : game.winningCard}`,
    {
      calledNumbers: game.calledNumbers.slice(0, game.winningCalls),
    },
  );
  expect(claim.isWinner).toBe(!game.houseWin);
  await hall.post(`/game/${game.gameId}/end`);
  return game;
}

async function owner(feature) {
  await admin.post(`/admin/${id}/reset-passcode`, {
    newPasscode: PASSCODE,
    masterKey: api.secrets.masterKey,
  });
  return api.as(
    (await hall.post('/admin/gate', { feature, ...account, passcode: PASSCODE })).token,
  );
}

it('serves the caller', async () => {
  expect(session).toMatchObject(texts('token username adminId'));
  expect(await hall.get('/admin/validate-token')).toEqual({ valid: true });
  const card = { paletteNumber: 7, numbers: fields(list, 'B I N G O') };
  expect(await api.as().get('/card/getCards')).toEqual(some(card));
  expect(await hall.get('/card/7')).toMatchObject(card);

  const jackpot = { jackpotEnabled: true, jackpotContributionRate: 0.35 };
  expect(await hall.post('/admin/update-jackpot-settings', jackpot)).toEqual({
    ...jackpot,
    jackpotPool: 0,
  });
  expect(await play('regular', 100)).toMatchObject({
    gameId: text,
    playingCards: [1, 2, 3],
    payoutToWinner: 240,
  });
  expect(await hall.get('/admin/jackpot-info')).toEqual({ ...jackpot, jackpotPool: 21 });
  expect((await play('jackpot', 10)).payoutToWinner).toBe(45);
  expect((await play('house', 10, { houseCardCount: 3 })).houseCards).toHaveLength(3);
  expect(
    (await play('multiplierBingo', [10, 20, 30], { winningPatterns: undefined })).multiplier,
  ).toBe(3);
});

it('serves the scheduler', async () => {
  const gate = await owner('free-games');
  const schedule = (scheduledDateTime) => gate.post('/free-game/schedule', { scheduledDateTime });
  const moved = await schedule('2026-03-11T10:00:00.000Z');
  const cancelled = await schedule('2026-03-12T10:00:00.000Z');
  await gate.put(`/free-game/schedule/${moved._id}`, {
    scheduledDateTime: '2026-03-10T09:01:00.000Z',
  });
  expect((await gate.send('DELETE', `/free-game/schedule/${cancelled._id}`)).status).toBe(200);
  await gate.post('/free-game/bulk-schedule', {
    startDate: '2026-04-01',
    endDate: '2026-04-07',
    timeSlots: ['14:00'],
    selectedDays: [0, 3],
  });
  await gate.post('/free-game/random-schedule', {
    startDateTime: '2026-05-01T09:00:00.000Z',
    endDateTime: '2026-05-01T15:00:00.000Z',
    numberOfGames: 2,
    minGapMinutes: 30,
  });
  expect(await gate.get('/admin/free-game/schedules')).toMatchObject(
    Array(5).fill({ ...texts('_id scheduledDateTime'), status: 'scheduled' }),
  );

  api.advance(2 * 60_000);
  expect((await play('regular', 10)).gameType).toBe('free');
  await gate.post('/admin/free-game/cancel-all');
  expect(await gate.get('/admin/free-game/history')).toEqual(
    some({
      status: 'used',
      usedAt: text,
      usedInGameId: expect.objectContaining({ createdAt: text }),
    }),
  );
  expect(await hall.get(`/admin/${id}/free-games-stats`)).toEqual([
    { date: '2026-03-10', gamesCount: 1, totalBetAmount: 30 },
  ]);
});

it('serves bonuses and presets', async () => {
  const gate = await owner('bonuses');
  const reward = {
    name: 'Base',
    bonusType: 'fixed',
    bonusValue: 5,
    gameType: 'regular',
    minPlayers: 0,
    description: '',
    maxBonusAmount: null,
  };
  const form = {
    ...reward,
    startDateTime: '2026-03-01T00:00',
    endDateTime: '2026-04-01T00:00',
    triggerType: 'time-based',
    triggerValue: null,
    dailyBonusLimit: null,
  };
  await gate.post('/bonus/create', { ...form, selectedDays: [], selectedTimeSlots: [] });
  const [bonus] = await gate.get('/bonus/list');
  await gate.put(`/bonus/${bonus._id}`, { ...form, bonusValue: 7 });

  await gate.post('/bonus/preset', { ...reward, presetCategory: 'daily' });
  const [preset] = await gate.get('/bonus/presets');
  await gate.put(`/bonus/preset/${preset._id}`, { ...preset, bonusValue: 2 });
  await gate.put(`/bonus/preset/${preset._id}/toggle`);
  expect((await play('regular', 10)).totalBonusAmount).toBe(9);

  expect(await gate.get('/bonus/bonus-games')).toMatchObject([
    {
      ...texts('gameId date'),
      baseAmount: 24,
      totalBonusAmount: 9,
      appliedBonuses: some({ bonusAmount: 7, bonusType: 'fixed', bonusValue: 7 }),
    },
  ]);
  expect(
    await hall.get(
      '/bonus/daily-stats?startDate=2025-12-01T00:00:00.000Z&endDate=2026-03-10T09:02:00.000Z',
    ),
  ).toEqual([{ date: '2026-03-10', totalBonusAmount: 9, totalGames: 1 }]);
  expect((await gate.send('DELETE', `/bonus/${bonus._id}`)).status).toBe(200);
});

const multiplierGames = {
  games: some({
    ...texts('gameId id createdAt status'),
    ...fields(list, 'playingCards bettingAmount'),
    ...numbers('multiplier winnerCard payoutToWinner numberOfPlayers profit'),
  }),
  totalGames: 1,
  totalProfit: number,
};
const kindStats = {
  totalGames: 1,
  ...numbers('totalBettingAmount totalPayoutToWinners totalProfit averageProfit'),
};
const houseDays = { dailyProfits: [{ date: text, totalGames: 1, totalProfit: number }] };

it.each([
  ['/current', { currentTime: text }],
  [
    '/admin/stats',
    {
      statsByPeriod: [{ date: text, profit: 96 }],
      totalGames: 6,
      totalProfit: 96,
      totalBetAmount: 480,
      wallet: 4904,
    },
  ],
  [
    '/admin/myGames?page=1',
    {
      totalPages: 1,
      totalGames: 6,
      games: some({
        ...texts('id gameId createdAt date status'),
        ...numbers(
          'bettingAmount payoutToWinner players numberOfPlayers houseCardCount commissionRate profit',
        ),
        isFreeGame: flag,
      }),
    },
  ],
  ['/admin/ID/detailed-multiplier-games-info', { ...multiplierGames, adminUsername: 'base-hall' }],
  ['/admin/detailed-multiplier-games-info', multiplierGames],
  [
    '/admin/ID/multiplier-profit-summary',
    { dailyProfits: [{ date: text, totalProfit: number, gamesCount: 1 }] },
  ],
  [
    '/admin/multiplier-profits',
    {
      adminsSummary: [
        {
          id: text,
          adminUsername: 'base-hall',
          totalProfit: number,
          months: [
            {
              month: text,
              profit: number,
              weeks: [
                {
                  week: '2026-W11',
                  profit: number,
                  days: [{ date: text, profit: number, gamesCount: 1 }],
                },
              ],
            },
          ],
        },
      ],
    },
  ],
  ['/admin/multiplier-game-stats/ID', { multiplierGamesStats: kindStats }],
  ['/admin/ID/daily-house-profit-loss', houseDays],
  [
    '/admin/ID/detailed-house-games-info',
    {
      days: [
        {
          games: [
            {
              ...texts('gameId createdAt status'),
              ...numbers('bettingAmount numberOfPlayers houseCardCount profit'),
            },
          ],
        },
      ],
    },
  ],
  ['/admin/ID/house-profit-summary', houseDays],
  ['/admin/house-game-stats/ID', { houseGamesStats: kindStats }],
  [
    '/admin/jackpot-history',
    [{ ...texts('_id createdAt'), payoutToWinner: 45, winnerCard: number }],
  ],
])('serves a hall, and the super-admin, %s', async (path, shape) => {
  expect(await hall.get(path.replace('ID', id))).toMatchObject(shape);
  if (path.includes('ID')) expect(await admin.get(path.replace('ID', id))).toMatchObject(shape);
});

it('serves the super-admin', async () => {
  const row = async (username) =>
    (await admin.get('/admin/naan/all/protected')).find((each) => each.username === username);
  expect(await row('base-hall')).toMatchObject({
    ...{
      _id: id,
      wallet: 4904,
      lastLoginTime: text,
      isBlocked: false,
      commissionRate: 0.2,
      gamesToday: 6,
    },
    ...fields(96, 'totalProfit weekProfit monthProfit avgMonthProfit avgAllTimeProfit'),
    ...fields(list, 'statsByPeriod last12MonthsProfits last12WeeksProfits'),
  });

  // A top-up is two calls: one for the hall, and one that takes the amount off the sender.
  const credentials = { username: 'super', password: SUPER_PASSWORD };
  await admin.put(`/admin/arif/offense/${id}/update/wallet`, {
    wallet: 14_904,
    amount: 10_000,
    ...credentials,
  });
  const afterFirst = await api.dump();
  await admin.put(`/admin/arif/offense/${admin.id}/update/wallet`, {
    wallet: -15_000,
    amount: -10_000,
    ...credentials,
  });
  expect(await api.dump()).toBe(afterFirst);
  expect([(await row('base-hall')).wallet, (await row('super')).wallet]).toEqual([14_904, -15_000]);
  expect(await admin.get('/admin/transactions')).toEqual(
    some({
      _id: text,
      date: text,
      amount: 10_000,
      toAdmin: expect.objectContaining({ username: 'base-hall' }),
    }),
  );

  await admin.put(`/admin/${id}/commission-rate`, { commissionRate: 0.25 });
  await admin.post(`/admin/${id}/block`);
  expect(await row('base-hall')).toMatchObject({ commissionRate: 0.25, isBlocked: true });
  await admin.post(`/admin/${id}/unblock`);

  const lastGame = {
    ...texts('_id createdAt status gameType'),
    ...numbers('bettingAmount numberOfPlayers payoutToWinner'),
    admin: expect.objectContaining({ username: 'base-hall' }),
  };
  for (const path of ['/admin/last-games', `/admin/${id}/last-games`])
    expect(await admin.get(path)).toEqual(some(lastGame));
  expect(await admin.get('/admin/all-multiplier-game-stats')).toMatchObject({
    multiplierGamesStats: kindStats,
  });

  const { gameId, calledNumbers } = await play('regular', 10);
  await hall.send('POST', `/game/isWinner/${gameId}/1`, {
    calledNumbers: calledNumbers.toReversed(),
  });
  expect(await admin.get('/inspect/inspect-attempts')).toMatchObject([
    texts('_id timestamp adminUsername detectionMethod ipAddress userAgent'),
  ]);

  await admin.post('/admin/change-password', {
    adminId: id,
    newPassword: 'a-new-one',
    masterKey: api.secrets.masterKey,
  });
  await api.signIn('base-hall', 'a-new-one');
});
