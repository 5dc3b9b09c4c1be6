import { beforeEach, describe, expect, it } from 'vitest';
import { askForVoid, signInAsSuper } from '../support/network';
import { bonusBody, expectRefusal, playToWin, presetBody, totalsOf } from '../support/office';
import { SUPER_PASSWORD } from '../support/server-process';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
beforeEach(() => void (api.clock.now = new Date('2026-03-10T12:00+03:00')));

const POOL = { triggerType: 'bonus-pool', bonusPool: 100, minBonusAmount: 30, maxBonusAmount: 30 };

async function hallWithBonuses(...changes) {
  const hall = await api.newHall();
  const owner = await hall.gate('bonuses');
  const bonuses = [];
  for (const each of changes) bonuses.push(await owner.post('/bonus/create', bonusBody(each)));
  const bonusOf = async (order?) => (await hall.start(order)).totalBonusAmount;
  return { hall, owner, bonusOf, path: `/bonus/${bonuses[0]?._id}` };
}

describe('on a base of 160', () => {
  it('a bonus of 50 pays 210, and leaves the hall -10', async () => {
    const { hall, owner } = await hallWithBonuses({});
    const { gameId, ...game } = await playToWin(hall);
    expect(game).toMatchObject({ baseAmount: 160, totalBonusAmount: 50, payoutToWinner: 210 });
    expect(await hall.wallet()).toBe(9960);
    expect(await totalsOf(hall)).toMatchObject({
      ...{ regularProfit: 40, totalBonus: 50, netProfit: -10 },
      ...{ hallShare: -10, tillCash: -10 },
    });
    expect(await owner.get('/bonus/bonus-games')).toMatchObject([
      {
        gameId,
        date: '2026-03-10',
        baseAmount: 160,
        totalBonusAmount: 50,
        appliedBonuses: [{ bonusAmount: 50, bonusType: 'fixed', bonusValue: 50 }],
      },
    ]);
    expect(
      await hall.get(
        '/bonus/daily-stats?startDate=2025-11-30T09:00:00.000Z&endDate=2026-03-09T21:00:00.000Z',
      ),
    ).toEqual([{ date: '2026-03-10', totalBonusAmount: 50, totalGames: 1 }]);
  });

  it('each type adds its own, within its conditions, without compounding', async () => {
    const { owner, bonusOf, path } = await hallWithBonuses({});
    for (const [changes, amount] of [
      [{ bonusType: 'percentage', bonusValue: 10 }, 16],
      [{ bonusType: 'multiplier', bonusValue: 1.5, maxBonusAmount: 70 }, 70],
      [{ bonusValue: ' 1,000 ', maxBonusAmount: '', dailyBonusLimit: '' }, 1000],
      [{ minPlayers: 10, selectedDays: [2], selectedTimeSlots: ['12:00'] }, 50],
      [{ minPlayers: 11 }, 0],
      [{ selectedDays: [1, 3] }, 0],
      [{ selectedTimeSlots: ['09:00'] }, 0],
      [{ startDateTime: '2026-03-10T12:01' }, 0],
      [{ triggerType: 'bet-amount', triggerValue: 20 }, 50],
      [{ triggerType: 'bet-amount', triggerValue: 21 }, 0],
      [{ bonusType: 'multiplier', bonusValue: 1.5 }, 80],
    ]) {
      await owner.put(path, bonusBody(changes));
      expect(await bonusOf(), JSON.stringify(changes)).toBe(amount);
    }
    await owner.post('/bonus/create', bonusBody({ bonusType: 'percentage', bonusValue: 10 }));
    expect([await bonusOf({ gameType: 'fast' }), await bonusOf({ gameType: 'house' })]).toEqual([
      96, 0,
    ]);
  });
});

describe('a trigger', () => {
  it.each([
    ['games-count', 2, [0, 50, 0, 50]],
    ['profit-threshold', 80, [0, 0, 50, 0]],
  ])('of %s at %d pays %j in four games', async (triggerType, triggerValue, amounts) => {
    const { bonusOf } = await hallWithBonuses({ triggerType, triggerValue });
    for (const amount of amounts) expect(await bonusOf()).toBe(amount);
  });
});

it('a void game keeps its place in the count, so that no turn is paid twice', async () => {
  const { hall, bonusOf } = await hallWithBonuses({ triggerType: 'games-count', triggerValue: 3 });
  const first = await hall.start();
  expect([await bonusOf(), await bonusOf()]).toEqual([0, 50]);
  await (await signInAsSuper(api)).grant(await askForVoid(hall, first));
  expect([await bonusOf(), await bonusOf(), await bonusOf()]).toEqual([0, 0, 50]);
});

it('a void returns no bonus that a card has won, though its game is still open', async () => {
  const { hall, owner } = await hallWithBonuses(POOL);
  const game = await hall.start();
  await hall.claim(game, game.winningCard, game.winningCalls);
  expect((await (await signInAsSuper(api)).grant(await askForVoid(hall, game))).status).toBe(200);
  expect(await owner.get('/bonus/list')).toMatchObject([
    { remainingBonusPool: 70, distributedCount: 1 },
  ]);
});

describe('racing starts', () => {
  const race = async (bonusOf) =>
    (await Promise.all(Array.from({ length: 8 }, () => bonusOf()))).filter(Boolean);

  it('never overdraw a pool', async () => {
    const { owner, bonusOf } = await hallWithBonuses(POOL);
    expect(await race(bonusOf)).toEqual([30, 30, 30]);
    expect(await owner.get('/bonus/list')).toMatchObject([
      { bonusPool: 100, remainingBonusPool: 10 },
    ]);
  });

  it('never pass a daily limit, which begins again at midnight in Addis Ababa', async () => {
    const { bonusOf } = await hallWithBonuses({ dailyBonusLimit: 2 });
    api.clock.now = new Date('2026-03-10T23:59:59+03:00');
    expect(await race(bonusOf)).toEqual([50, 50]);
    api.advance(1000);
    expect(await race(bonusOf)).toEqual([50, 50]);
  });
});

describe('a configuration', () => {
  it('can be saved as it was listed, and keeps what its pool has paid', async () => {
    const { owner, bonusOf, path } = await hallWithBonuses(POOL);
    await Promise.all([bonusOf(), bonusOf()]);
    const [listed] = await owner.get('/bonus/list');
    expect(await owner.put(path, listed)).toEqual(listed);
    expect((await owner.put(path, { ...listed, bonusPool: 200 })).remainingBonusPool).toBe(140);
    await expectRefusal(
      api,
      () => owner.send('PUT', path, { ...listed, bonusPool: 50 }),
      /60 Birr already paid/,
    );
  });

  it('can be deleted under an open game, which keeps its prize', async () => {
    const { hall, owner, bonusOf, path } = await hallWithBonuses(POOL);
    const game = await hall.start();
    expect((await owner.send('DELETE', path)).status).toBe(200);
    expect([await owner.get('/bonus/list'), await bonusOf()]).toEqual([[], 0]);
    expect(await hall.end(game)).toMatchObject({ payoutToWinner: 190, isUnclaimed: true });
  });

  it('is changed, and deleted, once for each key', async () => {
    const { owner, path } = await hallWithBonuses(POOL);
    const resize = (bonusPool) =>
      owner.send('PUT', path, bonusBody({ ...POOL, bonusPool }), { 'idempotency-key': 'resize' });
    const remove = () => owner.send('DELETE', path, undefined, { 'idempotency-key': 'remove' });

    const answers = [
      await resize(200),
      await resize(300),
      await remove(),
      await remove(),
      await resize(200),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 409, 200, 200, 200]);
    expect(answers[4].body).toEqual(answers[0].body);
  });

  it('is refused with the field at fault', async () => {
    const { owner, path } = await hallWithBonuses({});
    for (const [changes, message] of [
      [{ name: '  ' }, /name: must not be empty/],
      [{ bonusType: 'double' }, /bonusType: "double"/],
      [{ bonusValue: -5 }, /bonusValue: .*>=0/],
      [{ bonusValue: '-5' }, /bonusValue: .*>=0/],
      [{ bonusValue: '1,5' }, /bonusValue/],
      [{ bonusValue: 0.001 }, /bonusValue: .*two decimals/],
      [{ bonusType: 'multiplier', bonusValue: 0.5 }, /bonusValue: .*at least 1/],
      [{ maxBonusAmount: -1 }, /maxBonusAmount/],
      [{ dailyBonusLimit: 1.5 }, /dailyBonusLimit/],
      [{ gameType: 'house' }, /gameType: must be regular/],
      [{ startDateTime: '2026-02-30T10:00' }, /startDateTime: .*exists/],
      [{ endDateTime: '2026-03-10T11:59' }, /endDateTime: .*already passed/],
      [{ endDateTime: '2025-12-31T10:00' }, /endDateTime: .*after the start/],
      [{ triggerType: 'bet-amount' }, /triggerValue: .*required/],
      [{ triggerType: 'games-count', triggerValue: 0 }, /triggerValue: .*at least 1/],
      [{ ...POOL, bonusPool: null }, /bonusPool: .*required/],
      [{ ...POOL, bonusPool: 20 }, /bonusPool: .*minimum/],
      [{ ...POOL, maxBonusAmount: 20 }, /maxBonusAmount: .*below the minimum/],
    ]) {
      await expectRefusal(
        api,
        () => owner.send('POST', '/bonus/create', bonusBody(changes)),
        message,
      );
      await expectRefusal(api, () => owner.send('PUT', path, bonusBody(changes)), message);
    }
  });
});

describe('presets', () => {
  it('apply while active, the highest alone', async () => {
    const { hall, owner, bonusOf } = await hallWithBonuses();
    const low = await owner.post('/bonus/preset', presetBody({ bonusValue: 20 }));
    const high = await owner.post('/bonus/preset', presetBody({ presetPriority: 2 }));
    const amounts = [await bonusOf()];
    for (const { _id } of [low, high, high]) {
      await owner.put(`/bonus/preset/${_id}/toggle`);
      amounts.push(await bonusOf());
    }
    await owner.put(`/bonus/preset/${low._id}`, presetBody({ bonusValue: 7 }));
    expect([...amounts, await bonusOf()]).toEqual([0, 20, 5, 20, 7]);
    expect((await hall.get('/game/next')).bonuses).toMatchObject([{ bonusValue: 7 }]);
  });

  it('of equal priority give way to the older', async () => {
    const { owner, bonusOf } = await hallWithBonuses();
    for (const bonusValue of [3, 9]) {
      await owner.post('/bonus/preset', presetBody({ bonusValue, isActive: true }));
      api.advance(1000);
    }
    expect(await bonusOf()).toBe(3);
  });

  it("that are global are the super-admin's, and each hall switches them on for itself", async () => {
    const first = await hallWithBonuses();
    const second = await hallWithBonuses();
    const body = presetBody({ isGlobalPreset: true });
    await expectRefusal(api, () => first.owner.send('POST', '/bonus/preset', body), /./, 403);
    const { _id } = await (await api.signIn('super', SUPER_PASSWORD)).post('/bonus/preset', body);
    await expectRefusal(
      api,
      () => first.owner.send('PUT', `/bonus/preset/${_id}`, presetBody()),
      /./,
      403,
    );

    await first.owner.put(`/bonus/preset/${_id}/toggle`);
    expect([await first.bonusOf(), await second.bonusOf()]).toEqual([5, 0]);
    expect(await second.owner.get('/bonus/presets')).toMatchObject([
      { _id, isGlobalPreset: true, isActive: false },
    ]);
  });
});
