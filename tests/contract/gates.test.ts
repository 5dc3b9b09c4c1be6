import { describe, expect, it } from 'vitest';
import { bonusBody, expectRefusal, presetBody } from '../support/office';
import { PASSCODE, PASSWORD } from '../support/server-process';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();

const ID = '00000000-0000-4000-8000-000000000000';
const GATED_ROUTES = {
  'free-games': [
    'GET /admin/free-game/schedules',
    'GET /admin/free-game/history',
    'POST /free-game/schedule',
    `PUT /free-game/schedule/${ID}`,
    `DELETE /free-game/schedule/${ID}`,
    'POST /free-game/bulk-schedule',
    'POST /free-game/random-schedule',
    'POST /admin/free-game/cancel-all',
  ],
  bonuses: [
    'GET /bonus/list',
    'POST /bonus/create',
    `PUT /bonus/${ID}`,
    `DELETE /bonus/${ID}`,
    'GET /bonus/presets',
    'POST /bonus/preset',
    `PUT /bonus/preset/${ID}`,
    `PUT /bonus/preset/${ID}/toggle`,
    'GET /bonus/bonus-games',
  ],
  settings: ['PUT /admin/hall-rules', 'PUT /admin/passcode', 'PUT /admin/password'],
};
const FEATURES = Object.keys(GATED_ROUTES);

const statusOf = async (client, route) => (await client.send(...route.split(' '))).status;

it.each(FEATURES)('the routes of %s open to that gate alone, for 15 minutes', async (feature) => {
  const hall = await api.newHall();
  const statuses = async (client) =>
    new Set(await Promise.all(GATED_ROUTES[feature].map((route) => statusOf(client, route))));

  expect(await statuses(hall)).toEqual(new Set([403]));
  for (const other of FEATURES.filter((each) => each !== feature)) {
    expect(await statuses(await hall.gate(other))).toEqual(new Set([403]));
  }
  const owner = await hall.gate(feature);
  api.advance(15 * 60_000 - 1);
  expect([200, 400, 404]).toEqual(expect.arrayContaining([...(await statuses(owner))]));
  api.advance(1);
  expect(await statuses(owner)).toEqual(new Set([401]));
});

it("another hall's ids open nothing", async () => {
  const hall = await api.newHall();
  const other = await api.newHall();
  const time = { scheduledDateTime: '2026-06-01T10:00' };
  const { gameId } = await other.start();
  const close = await other.post('/admin/shift-closes', { cashier: 'Other', countedCash: 1 });
  const schedule = await (await other.gate('free-games')).post('/free-game/schedule', time);
  const otherOwner = await other.gate('bonuses');
  const bonus = await otherOwner.post('/bonus/create', bonusBody());
  const preset = await otherOwner.post('/bonus/preset', presetBody());
  const scheduler = await hall.gate('free-games');
  const owner = await hall.gate('bonuses');

  for (const [client, ...request] of [
    [hall, 'GET', `/game/${gameId}/record`],
    [hall, 'GET', `/admin/myGames?after=${gameId}`],
    [hall, 'GET', `/admin/shift-closes/${close.id}`],
    [scheduler, 'PUT', `/free-game/schedule/${schedule.id}`, time],
    [scheduler, 'DELETE', `/free-game/schedule/${schedule.id}`],
    [owner, 'PUT', `/bonus/${bonus.id}`, bonusBody()],
    [owner, 'DELETE', `/bonus/${bonus.id}`],
    [owner, 'PUT', `/bonus/preset/${preset.id}`, presetBody()],
    [owner, 'PUT', `/bonus/preset/${preset.id}/toggle`],
  ]) {
    await expectRefusal(api, () => client.send(...request), /not found/i, 404);
  }
  for (const path of [
    `${other.id}/detailed-multiplier-games-info`,
    `${other.id}/multiplier-profit-summary`,
    `multiplier-game-stats/${other.id}`,
    `${other.id}/free-games-stats`,
    `${other.id}/daily-house-profit-loss`,
    `${other.id}/detailed-house-games-info`,
    `${other.id}/house-profit-summary`,
    `house-game-stats/${other.id}`,
  ]) {
    expect(await statusOf(hall, `GET /admin/${path}`), path).toBe(403);
  }
  expect((await scheduler.post('/admin/free-game/cancel-all')).cancelled).toBe(0);
  expect([await owner.get('/bonus/list'), await owner.get('/bonus/presets')]).toEqual([[], []]);
});

describe("the owner's settings", () => {
  it('give one feature its own passcode, or all three the same, and shut the gates they replace', async () => {
    const hall = await api.newHall();
    const owner = await hall.gate('settings');
    const bonuses = await hall.gate('bonuses');
    const openedBy = async (passcode) => {
      const tries = FEATURES.map((feature) =>
        hall.send('POST', '/admin/gate', { feature, username: hall.username, passcode }),
      );
      const answers = await Promise.all(tries);
      return FEATURES.filter((_, index) => answers[index].status === 200);
    };

    await owner.put('/admin/passcode', { feature: 'bonuses', newPasscode: 'for-bonuses' });
    expect(await statusOf(bonuses, 'GET /bonus/list')).toBe(401);
    expect(await openedBy('for-bonuses')).toEqual(['bonuses']);
    expect(await openedBy(PASSCODE)).toEqual(['free-games', 'settings']);
    await owner.put('/admin/passcode', { newPasscode: 'for-them-all' });
    expect(await openedBy('for-them-all')).toEqual(FEATURES);
    expect(await api.dump()).not.toMatch(/for-bonuses|for-them-all/);
  });

  it('change the password, which signs out every device', async () => {
    const hall = await api.newHall();
    const phone = await api.signIn(hall.username, PASSWORD);
    const owner = await hall.gate('settings');
    await owner.put('/admin/password', { newPassword: 'a-new-password' });
    for (const device of [hall, phone, owner])
      expect(await statusOf(device, 'GET /admin/stats')).toBe(401);
    await expect(api.signIn(hall.username, PASSWORD)).rejects.toThrow('401');
    expect((await api.signIn(hall.username, 'a-new-password')).id).toBe(hall.id);
  });

  it('refuse a short secret, the username and an unknown rule', async () => {
    const owner = await (await api.newHall(0, '/api', 'long-named-hall')).gate('settings');
    const rules = await owner.get('/admin/hall-rules');
    for (const [path, body, message] of [
      ['password', { newPassword: 'short' }, /newPassword: .*at least 8/],
      ['password', { newPassword: ' Long-Named-Hall' }, /newPassword: .*not be the username/],
      ['passcode', { newPasscode: 'long-named-hall' }, /newPasscode: .*not be the username/],
      ['passcode', { feature: 'reports', newPasscode: 'long-enough' }, /feature: "reports"/],
      ['hall-rules', { ...rules, multiplierRule: 'double' }, /multiplierRule: "double"/],
    ]) {
      await expectRefusal(api, () => owner.send('PUT', `/admin/${path}`, body), message);
    }
  });
});
