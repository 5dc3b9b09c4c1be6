import { beforeEach, describe, expect, it } from 'vitest';
import { bonusBody, expectRefusal, playToWin, totalsOf } from '../support/office';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
const addis = (time) => new Date(`2026-03-${time}+03:00`);
const setClock = (time) => void (api.clock.now = addis(time));
beforeEach(() => setClock('10T12:00'));

async function hallWithFreeGames(...times) {
  const hall = await api.newHall();
  const owner = await hall.gate('free-games');
  const schedules = [];
  for (const time of times) {
    schedules.push(
      await owner.post('/free-game/schedule', { scheduledDateTime: `2026-03-${time}` }),
    );
  }
  return { hall, owner, schedules };
}

describe('a free game', () => {
  it('pays all 200, costs the wallet 40, and has neither jackpot nor bonus', async () => {
    const { hall } = await hallWithFreeGames('10T12:05');
    await hall.setJackpot(true);
    await (await hall.gate('bonuses')).post('/bonus/create', bonusBody());
    setClock('10T12:05');
    const game = await playToWin(hall, { gameType: 'strategic-six-call' });

    expect(game).toMatchObject({ gameType: 'free', payoutToWinner: 200, totalBonusAmount: 0 });
    expect(game.winningCalls).toBeLessThanOrEqual(6);
    expect([await hall.wallet(), await hall.pool()]).toEqual([9960, 0]);
    expect(await totalsOf(hall)).toMatchObject({
      ...{ regularProfit: 40, houseSponsor: 40, netProfit: 0 },
      ...{ hallShare: 0, tillCash: 0 },
    });
  });

  it('is told to setup only while it is due, and is void after 30 minutes', async () => {
    const { hall } = await hallWithFreeGames('10T12:05');
    const deadlines = [];
    for (const time of ['10T12:04:59', '10T12:05', '10T12:34:59', '10T12:35']) {
      setClock(time);
      deadlines.push((await hall.get('/game/next')).freeGameDeadline);
    }
    const deadline = addis('10T12:35').toISOString();
    expect(deadlines).toEqual([null, deadline, deadline, null]);
    expect((await hall.start()).gameType).toBe('regular');
    const owner = await hall.gate('free-games');
    expect(await owner.get('/admin/free-game/history')).toMatchObject([{ status: 'void' }]);
  });

  it('waits for an eligible game that really starts, oldest first', async () => {
    const { hall, owner, schedules } = await hallWithFreeGames('10T12:10', '10T12:05');
    setClock('10T12:10');
    expect((await hall.start({ gameType: 'house' })).gameType).toBe('house');
    await expect(hall.start({ bettingAmount: 100_000 })).rejects.toThrow('Insufficient balance');
    const { gameId, createdAt } = await hall.start();
    expect(await owner.get('/admin/free-game/history')).toMatchObject([
      {
        _id: schedules[1]._id,
        status: 'used',
        usedAt: createdAt,
        usedInGameId: { _id: gameId, createdAt },
      },
    ]);
    expect(await owner.get('/admin/free-game/schedules')).toEqual([schedules[0]]);
  });

  it('goes to one game, however many race for it', async () => {
    const { hall } = await hallWithFreeGames('10T12:05', '10T12:05');
    setClock('10T12:06');
    const games = await Promise.all(Array.from({ length: 8 }, () => hall.start()));
    expect(games.filter(({ gameType }) => gameType === 'free')).toHaveLength(2);
  });
});

describe('the schedule', () => {
  const bulk = {
    startDate: '2026-03-10',
    endDate: '2026-03-17',
    timeSlots: ['15:00', '09:00'],
    selectedDays: [2, 0],
  };
  const random = {
    startDateTime: '2026-03-11T10:00',
    endDateTime: '2026-03-11T11:00',
    numberOfGames: 3,
    minGapMinutes: 30,
  };
  const timesOf = (schedules) =>
    schedules.map(({ scheduledDateTime }) => new Date(scheduledDateTime));

  it('moves, cancels and cancels all', async () => {
    const { owner, schedules } = await hallWithFreeGames('11T10:00', '12T10:00', '13T10:00');
    const [first, second] = schedules.map(({ _id }) => `/free-game/schedule/${_id}`);
    await owner.put(first, { scheduledDateTime: '2026-03-14T07:00:00.000Z' });
    expect((await owner.send('DELETE', second)).body.status).toBe('cancelled');
    expect(timesOf(await owner.get('/admin/free-game/schedules'))).toEqual(
      ['13T10:00', '14T10:00'].map(addis),
    );
    await expectRefusal(
      api,
      () => owner.send('PUT', first, { scheduledDateTime: '2026-03-10T11:00' }),
      /passed/,
    );
    await expectRefusal(
      api,
      () => owner.send('PUT', second, { scheduledDateTime: '2026-03-20T11:00' }),
      /cannot be changed/,
    );

    expect((await owner.post('/admin/free-game/cancel-all')).cancelled).toBe(2);
    expect(await owner.get('/admin/free-game/schedules')).toEqual([]);
    const history = await owner.get('/admin/free-game/history');
    expect(history.map(({ status }) => status)).toEqual(Array(3).fill('cancelled'));
    expect(await owner.get(`/admin/free-game/history?after=${history[0].id}`)).toEqual(
      history.slice(1),
    );
  });

  it('takes Addis hours on chosen weekdays, less those that have passed, once per key', async () => {
    const { owner } = await hallWithFreeGames();
    const send = () => owner.post('/free-game/bulk-schedule', bulk, { 'idempotency-key': 'bulk' });
    await Promise.all([send(), send()]);
    expect(timesOf(await owner.get('/admin/free-game/schedules'))).toEqual(
      ['10T15:00', '15T09:00', '15T15:00', '17T09:00', '17T15:00'].map(addis),
    );
  });

  it('fits random games whose gaps leave no room, from numbers as typed', async () => {
    const { owner } = await hallWithFreeGames();
    const body = { ...random, numberOfGames: ' 3 ', minGapMinutes: '30' };
    expect(timesOf(await owner.post('/free-game/random-schedule', body))).toEqual(
      ['11T10:00', '11T10:30', '11T11:00'].map(addis),
    );
  });

  it('refuses what is past, empty or impossible', async () => {
    const { owner } = await hallWithFreeGames();
    const everyHour = [...Array(24).keys()].map((hour) => `${String(hour).padStart(2, '0')}:00`);
    for (const [route, body, message] of [
      ['schedule', {}, /scheduledDateTime/],
      ['schedule', { scheduledDateTime: '2027-02-29T10:00' }, /scheduledDateTime: .*exists/],
      ['schedule', { scheduledDateTime: '2026-03-11T24:30' }, /scheduledDateTime: .*exists/],
      ['schedule', { scheduledDateTime: '2026-03-10T11:59' }, /scheduledDateTime: .*passed/],
      ['bulk-schedule', { ...bulk, endDate: '2026-04-31' }, /endDate: .*exists/],
      ['bulk-schedule', { ...bulk, startDate: '2026-03-18' }, /endDate: .*after the start/],
      ['bulk-schedule', { ...bulk, startDate: '2026-03-09' }, /startDate: .*passed/],
      ['bulk-schedule', { ...bulk, endDate: '9999-12-31' }, /endDate: .*at most 366/],
      [
        'bulk-schedule',
        { ...bulk, startDate: '9999-12-25', endDate: '9999-12-31', selectedDays: [] },
        /selectedDays/,
      ],
      ['bulk-schedule', { ...bulk, selectedDays: [7] }, /selectedDays/],
      ['bulk-schedule', { ...bulk, timeSlots: [] }, /timeSlots: Choose/],
      ['bulk-schedule', { ...bulk, timeSlots: ['25:00'] }, /timeSlots.*an hour/],
      ['bulk-schedule', { ...bulk, endDate: '2026-03-10', timeSlots: ['09:00'] }, /still to come/],
      ['bulk-schedule', { ...bulk, endDate: '2027-03-01', timeSlots: everyHour }, /at most 2000/],
      ['random-schedule', { ...random, numberOfGames: 4 }, /need 90 minutes, and the range has 60/],
      ['random-schedule', { ...random, numberOfGames: -1 }, /numberOfGames/],
      ['random-schedule', { ...random, minGapMinutes: 20 }, /minGapMinutes: must be one of/],
      [
        'random-schedule',
        { ...random, endDateTime: '2026-03-11T09:00' },
        /endDateTime: .*after the start/,
      ],
      [
        'random-schedule',
        { ...random, startDateTime: '2026-03-10T09:00' },
        /startDateTime: .*passed/,
      ],
    ]) {
      await expectRefusal(api, () => owner.send('POST', `/free-game/${route}`, body), message);
    }
  });
});

it('a plan skips the times that have a free game already', async () => {
  const { owner, schedules } = await hallWithFreeGames('11T14:00', '11T15:00');
  await owner.send('DELETE', `/free-game/schedule/${schedules[1].id}`);
  const days = { startDate: '2026-03-11', endDate: '2026-03-11', selectedDays: [3] };
  const send = async () =>
    (await owner.post('/free-game/bulk-schedule', { ...days, timeSlots: ['14:00', '15:00'] })).map(
      ({ scheduledDateTime }) => scheduledDateTime,
    );
  expect([await send(), await send()]).toEqual([[addis('11T15:00').toISOString()], []]);
  expect(await owner.get('/admin/free-game/schedules')).toHaveLength(2);
});
