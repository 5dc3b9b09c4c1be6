import { readFileSync } from 'node:fs';
import { SCHEMAS } from '@bingo-hall/shared/contract';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { PASSWORD, SUPER_PASSWORD } from '../support/server-process';
import { startBody, startTestApi } from '../support/test-api';

const CLIP = readFileSync(
  new URL('../../caller/public/static/audio/female/B1.m4a', import.meta.url),
  'base64',
);

// A burst of 50 requests, and a megabyte.
const limited = await startTestApi({ requestsASecond: 1 });
const api = await startTestApi({ storageMegabytes: 1 });

const storedBy = async ({ id }) =>
  (await api.db.selectFrom('halls').selectAll().where('account_id', '=', id).execute())[0]
    .stored_bytes;
const at = api.clock.now.toISOString();
const checks = (count) => Array(count).fill({ type: 'checked', card: 1, calls: 0, at });

it('every list in a request has a greatest length', () => {
  const unbounded = [];
  function look(node, path) {
    if (typeof node !== 'object' || node === null) return;
    const isOpenList = node.type === 'array' && node.items && node.maxItems === undefined;
    if (isOpenList) unbounded.push(path);
    for (const [key, child] of Object.entries(node)) look(child, `${path}.${key}`);
  }
  for (const [name, { body }] of Object.entries<{ body?: z.ZodType }>(SCHEMAS)) {
    if (body) look(z.toJSONSchema(body, { io: 'input', unrepresentable: 'any' }), name);
  }
  expect(unbounded).toEqual([]);
});

it("a hall past its rate is refused, but not its game's record, and not another hall", async () => {
  const hall = await limited.newHall();
  const other = await limited.newHall();
  const game = await hall.start();
  const answers = await Promise.all(
    Array.from({ length: 200 }, () => hall.send('GET', '/game/next')),
  );
  expect(answers.filter(({ status }) => status === 200).length).toBeGreaterThanOrEqual(49);
  expect(answers.find(({ status }) => status !== 200)).toMatchObject({
    status: 429,
    headers: { 'retry-after': '1' },
    body: { code: 'tooFast' },
  });

  await hall.post(`/game/${game.gameId}/events`, { events: [] });
  expect((await hall.claim(game, game.winningCard, game.winningCalls)).isWinner).toBe(true);
  expect((await hall.end(game)).status).toBe('finished');
  await limited.signIn(hall.username, PASSWORD);
  await other.start();
});

describe('storage', () => {
  it('that is full stops what would add to it, and nothing that finishes a game', async () => {
    const hall = await api.newHall();
    const game = await hall.start();
    const voice = await (await hall.gate('settings')).post('/voices', { name: 'Own' });
    const scheduler = await hall.gate('free-games');
    const timeSlots = ['10:00', '11:00', '12:00', '13:00', '14:00'];
    const plan = { startDate: '2026-04-01', endDate: '2027-03-31', timeSlots };
    for (let round = 0; round < 2; round++) {
      await scheduler.post('/admin/free-game/cancel-all');
      await scheduler.post('/free-game/bulk-schedule', {
        ...plan,
        selectedDays: [0, 1, 2, 3, 4, 5, 6],
      });
    }

    const owner = await hall.gate('settings');
    const refused = { status: 400, body: { code: 'storageFull', args: [1] } };
    expect(await owner.send('PUT', `/voices/${voice.id}/clips/B1`, { audio: CLIP })).toMatchObject(
      refused,
    );
    expect(await hall.send('POST', '/game/start', startBody())).toMatchObject(refused);
    await hall.post(`/game/${game.gameId}/events`, { events: checks(1) });
    await hall.claim(game, game.winningCard, game.winningCalls);
    expect((await hall.end(game)).winners).toHaveLength(1);
    expect(await scheduler.get('/admin/free-game/history')).toHaveLength(1825);
    expect((await owner.send('DELETE', `/voices/${voice.id}`)).status).toBe(200);
    await (await api.newHall()).start();
  });

  it('counts a clip while it is kept, and a game only where its record is far too long', async () => {
    const hall = await api.newHall();
    const game = await hall.start();
    const long = await hall.start();
    await hall.end(game, { events: checks(199) });
    expect(await storedBy(hall)).toBe(0);
    await hall.end(long, { events: checks(299) });
    expect(await storedBy(hall)).toBe(100 * 250);

    const owner = await hall.gate('settings');
    const voice = await owner.post('/voices', { name: 'Own' });
    const growth = async (method, path, body?) => {
      const before = await storedBy(hall);
      await owner.send(method, `/voices/${voice.id}${path}`, body);
      // Less the audit entry, which takes between one and two kilobytes.
      return Math.round(((await storedBy(hall)) - before - 1000) / CLIP.length) + 0;
    };
    const save = (clip) => growth('PUT', `/clips/${clip}`, { audio: CLIP });
    expect([await save('B1'), await save('B1'), await save('B2'), await save('B3')]).toEqual([
      1, 0, 1, 1,
    ]);
    expect([await growth('DELETE', '/clips/B1'), await growth('DELETE', '')]).toEqual([-1, -2]);
  });

  it('keeps no key for an End or a void request that changes nothing', async () => {
    const hall = await api.newHall();
    const { gameId } = await hall.start();
    const sendBoth = async (key) => {
      await hall.post(`/game/${gameId}/end`, {}, { 'idempotency-key': `end ${key}` });
      await hall.post(
        `/game/${gameId}/void-request`,
        { reason: 'Why' },
        { 'idempotency-key': key },
      );
    };
    await sendBoth('first');
    const before = await api.dump();
    await sendBoth('second');
    expect(await api.dump()).toBe(before);
  });
});

describe('a list without a range', () => {
  it('comes whole and in order, across its slices', async () => {
    const hall = await api.newHall(100_000);
    for (let game = 0; game < 120; game++) {
      if (game % 70 === 0) api.advance(86_400_000);
      await hall.start({ gameType: 'house', bettingAmount: 10 + (game % 3) });
    }
    const path = `/admin/${hall.id}/detailed-house-games-info`;
    const numbers = (days) => days.flatMap(({ games }) => games.map((game) => game.gameNumber));
    const all = Array.from({ length: 120 }, (_, index) => 120 - index);

    const { body, headers } = await hall.send('GET', path);
    expect(body.days.map(({ games }) => games.length)).toEqual([50, 70]);
    expect(numbers(body.days)).toEqual(all);
    expect(headers['content-range']).toBe('items 0-119/120');

    const sort = '/admin/myGames?sort=["totalBetAmount","DESC"]';
    const byStakes = [0, 2, 1].flatMap((rest) => all.filter((number) => number % 3 === rest));
    const page = await hall.send('GET', `${sort}&range=[30,129]`);
    expect(numbers([page.body])).toEqual(byStakes.slice(30));
    expect([page.headers['content-range'], page.body.totalGames]).toEqual([
      'items 30-119/120',
      120,
    ]);
  });

  it('is an empty list when there is nothing', async () => {
    const hall = await api.newHall();
    expect(await hall.get('/admin/jackpot-history')).toEqual([]);
    expect(await hall.get('/admin/detailed-multiplier-games-info')).toMatchObject({ games: [] });
    const admin = await api.signIn('super', SUPER_PASSWORD);
    expect(await admin.get('/inspect/inspect-attempts')).toEqual([]);
  });
});
