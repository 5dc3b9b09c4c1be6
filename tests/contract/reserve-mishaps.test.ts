import { randomUUID } from 'node:crypto';
import { auditBooks } from '@bingo-hall/mock-server/features/books/audit-books';
import { MEGABYTE } from '@bingo-hall/shared/voices';
import { afterAll, describe, expect, it } from 'vitest';
import { askForVoid, newReseller, signInAsSuper } from '../support/network';
import { newCashier, newPerson } from '../support/people';
import { newLaptop } from '../support/reserves';
import { PASSWORD } from '../support/server-process';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
const HOUR = 3_600_000;

afterAll(async () => expect(await auditBooks(api.db)).toEqual([]));

/** A hall with a reserve of 1,000 Birr, whose cashier has a shift open with 500. */
async function newWorld() {
  const reseller = await newReseller(api);
  const hall = await reseller.newHall();
  const owner = await newPerson(api, 'owner', hall);
  const cashier = await newCashier(api, hall);
  const shift = await cashier.open(500);
  const laptop = await newLaptop(api, hall);
  return {
    ...{ reseller, hall, owner, cashier, shift, laptop },
    stamp: { cashierId: cashier.id, shiftId: shift.id },
    sheet: (id = shift.id) => owner.get(`/admin/shifts/${id}`),
    record: ({ gameId }) => owner.get(`/game/${gameId}/record`),
    settle: () => reseller.post(`${laptop.path}/settle`, { outcome: 'refund', password: PASSWORD }),
  };
}

describe('a played game', () => {
  it('is recorded and paid for, though its events cannot be taken', async () => {
    const { laptop, record } = await newWorld();
    const games = [
      {
        ...laptop.won(),
        events: [{ type: 'called', ball: 'B1', calls: 9, at: laptop.serverTime }],
      },
      { ...laptop.won(), events: [{ type: 'called' }] },
    ];
    for (let time = 0; time < 2; time++)
      expect(await laptop.batch(games)).toMatchObject({ refusedCount: 2, remaining: 920 });
    expect((await record(games[0])).status).toBe('pending');
    expect((await laptop.state()).refused).toHaveLength(2);
  });

  it('that a device skips is raised to the reseller', async () => {
    const { laptop } = await newWorld();
    const items = [laptop.game({ sequence: 4 }), laptop.game({ sequence: 7, serverSeed: 'x' })];
    const body = { secret: laptop.secret, from: 0, isOldest: true };
    for (let time = 0; time < 2; time++) {
      await api.as().post(`${laptop.path}/batch`, {
        ...body,
        items: items.map((item) => ({ type: 'game', ...item })),
      });
    }
    const { refused, lastSequence } = await laptop.state();
    expect([lastSequence, ...refused.map(({ reason }) => reason)]).toEqual([
      7,
      expect.stringMatching(/^serverSeed/),
      'The games with sequence 5 to 6 never arrived.',
      'The games with sequence 1 to 3 never arrived.',
    ]);
  });

  it('is marked as an overrun, though a renewal came before it', async () => {
    const { laptop, record } = await newWorld();
    api.advance(71 * HOUR);
    const inTime = laptop.game();
    api.advance(2 * HOUR);
    const late = laptop.game();
    api.advance(HOUR);
    await laptop.renew();
    api.advance(1000);
    const renewed = laptop.game();
    api.advance(1000);
    const games = [inTime, late, renewed, laptop.game()];
    api.advance(1000);
    await laptop.batch(games);
    const records = await Promise.all(games.map(record));
    expect(records.map(({ offline }) => offline.isOverrun)).toEqual([false, true, false, false]);
  });

  it("whose terms a restore has lost keeps its time, under the hall's present terms", async () => {
    const { hall, laptop, record } = await newWorld();
    const admin = await signInAsSuper(api);
    await admin.put(`/admin/${hall.id}/commission-rate`, { commissionRate: 0.3 });
    api.advance(HOUR);
    const games = [1, 2].map(() => laptop.game({ termsId: randomUUID() }));
    api.advance(30 * HOUR);
    await laptop.batch([games[0]]);
    await laptop.renew();
    await laptop.batch([games[1]]);
    for (const game of games)
      expect(await record(game)).toMatchObject({ commission: 60, createdAt: game.startedAt });
  });
});

describe('a reserve', () => {
  it('is not heard from when the owner changes its size elsewhere', async () => {
    const { owner, laptop } = await newWorld();
    api.advance(5 * HOUR);
    await owner.post('/admin/reserve', { deviceId: 'laptop', amount: 1500 });
    expect(await laptop.state()).toMatchObject({
      remaining: 1500,
      heardAt: laptop.serverTime,
      silences: [],
    });
  });

  it('is not made again by a late copy of the request that made it', async () => {
    const hall = await api.newHall();
    const gate = await hall.gate('settings');
    const body = { deviceId: 'laptop', amount: 1000, secret: 's'.repeat(32) };
    const { id } = await gate.post('/admin/reserve', body);
    await gate.post(`/admin/reserve/${id}/return`, { secret: body.secret, lastSequence: 0 });
    expect((await gate.send('POST', '/admin/reserve', body)).body.code).toBe('reserveClosed');
    expect(await hall.wallet()).toBe(10_000);
  });

  it("takes a batch only with its secret, since the hall's token may not touch the till", async () => {
    const { hall, laptop, stamp } = await newWorld();
    const at = api.clock.now.toISOString();
    const items = [{ type: 'move', ...stamp, at, id: randomUUID(), kind: 'expense', amount: 400 }];
    expect((await hall.send('POST', `${laptop.path}/batch`, { from: 0, items })).status).toBe(403);
  });

  it('loses no santim when batches, starts, renewals and its settlement race', async () => {
    const { reseller, hall, laptop, settle } = await newWorld();
    const before = (await hall.wallet()) + 1000;
    const keys = Array.from({ length: 8 }, (_, index) => `start ${index}`);
    const items = keys.map((replacesKey) => ({ type: 'game', ...laptop.won({ replacesKey }) }));
    const batch = () =>
      api.as().post(`${laptop.path}/batch`, { secret: laptop.secret, from: 0, items });
    const { cardPaletteNumbers, bettingAmount } = items[0];
    const start = (key) =>
      hall.send(
        'POST',
        '/game/start',
        { cardPaletteNumbers, bettingAmount },
        { 'idempotency-key': key },
      );
    const [starts] = await Promise.all([
      Promise.all(keys.toReversed().map(start)),
      ...[batch(), laptop.renew(), batch(), hall.start(), laptop.renew(), settle(), batch()],
      reseller.topUp(hall, 10_000),
    ]);
    expect(starts.filter(({ status }) => status !== 200 && status !== 409)).toEqual([]);
    expect([await hall.wallet(), (await laptop.state()).refused]).toEqual([
      before + 10_000 - 9 * 40,
      [],
    ]);
  });
});

describe('the till', () => {
  it('of a later day is left alone by a laptop that was settled as lost', async () => {
    const { owner, laptop, sheet, settle } = await newWorld();
    await settle();
    const shiftId = randomUUID();
    const items = [{ type: 'open', shiftId, openingCash: 1 }, laptop.won({ shiftId })];
    expect(await laptop.batch(items)).toMatchObject({ refusedCount: 1, lastSequence: 1 });
    expect(await sheet()).toMatchObject({ closedAt: null, expectedCash: 500 });
    expect((await owner.get('/admin/daily-totals')).total.games).toBe(1);
  });

  it('pays nothing for a game that was played with no shift', async () => {
    const { laptop, sheet } = await newWorld();
    await laptop.batch([laptop.won({ shiftId: null })]);
    expect((await sheet()).expectedCash).toBe(500);
  });

  it('that is closed hands no stakes back for a void that a later shift asks for', async () => {
    const { hall, laptop, sheet, stamp } = await newWorld();
    const games = [1, 2].map(() => laptop.game({ ...stamp, isEnded: true }));
    const next = { ...stamp, shiftId: randomUUID() };
    await laptop.batch([
      ...games,
      { type: 'close', ...stamp, countedCash: 500 },
      { type: 'open', ...next, openingCash: 500 },
      { type: 'void', ...next, gameId: games[0].gameId, reason: 'Late' },
    ]);
    await askForVoid(hall, games[1]);
    const [first, second] = [await sheet(), await sheet(next.shiftId)];
    expect([first.difference, first.later, second.refunds]).toEqual([-400, undefined, 0]);
  });

  it('that the owner has closed meanwhile gets its own refunds', async () => {
    const { hall, owner, cashier, shift, laptop, sheet, stamp } = await newWorld();
    await hall.start({ bettingAmount: 30 }, { 'idempotency-key': 'lost' });
    await owner.close(shift, 500);
    const next = await cashier.open(500);
    const wrong = laptop.game({ ...stamp, replacesKey: 'lost' });
    await laptop.batch([wrong, { type: 'void', ...stamp, gameId: wrong.gameId, reason: 'Wrong' }]);
    expect([(await sheet()).later.difference, (await sheet(next.id)).expectedCash]).toEqual([
      0, 500,
    ]);
  });

  it('that pays a prize is charged with it, though an earlier one checked a card', async () => {
    const { hall, laptop, sheet, stamp } = await newWorld();
    const at = api.clock.now.toISOString();
    const sent = laptop.game({ ...stamp, events: [{ type: 'checked', card: 1, calls: 0, at }] });
    const game = await laptop.deliver(sent);
    const next = { ...stamp, shiftId: randomUUID() };
    await laptop.batch([
      { type: 'close', ...stamp, countedCash: 700 },
      { type: 'open', ...next, openingCash: 700 },
    ]);
    await hall.claim(game, game.winningCard, game.winningCalls);
    expect([(await sheet()).later, (await sheet(next.shiftId)).prizesPaid]).toEqual([
      undefined,
      160,
    ]);
  });

  it('stops taking items, but not games, far beyond the storage allowance', async () => {
    const { hall, laptop, stamp } = await newWorld();
    const store = (bytes) =>
      api.db
        .updateTable('halls')
        .set({ stored_bytes: bytes })
        .where('account_id', '=', hall.id)
        .execute();
    const items = () => [
      { type: 'move', ...stamp, id: randomUUID(), kind: 'expense', amount: 5 },
      { type: 'open', shiftId: randomUUID(), openingCash: 500 },
      laptop.won(),
    ];
    await store(1001 * MEGABYTE);
    expect((await laptop.batch(items())).refusedCount).toBe(0);
    await store(1010 * MEGABYTE);
    expect(await laptop.batch(items())).toMatchObject({ refusedCount: 2, remaining: 920 });
  });

  it('knows its ids again in upper case', async () => {
    const { cashier, shift, laptop, sheet } = await newWorld();
    await cashier.close(shift, 500);
    const [shiftId, id] = [randomUUID().toUpperCase(), randomUUID().toUpperCase()];
    const opened = await cashier.post('/admin/shifts', { id: shiftId, openingCash: 500 });
    const expense = { id, kind: 'expense', amount: 5 };
    await cashier.move(opened, expense);
    const answer = await laptop.batch([
      { type: 'open', shiftId, openingCash: 500 },
      { type: 'move', shiftId, ...expense },
      { type: 'move', shiftId, id: randomUUID(), reverses: id },
    ]);
    expect([answer.refusedCount, await sheet(opened.id)]).toMatchObject([
      0,
      { closedAt: null, movements: [{}, {}], expectedCash: 500 },
    ]);
  });
});

it('no odd value in any field of any item is a fault of the server', async () => {
  const { hall, owner, laptop, stamp } = await newWorld();
  const at = api.clock.now.toISOString();
  const { gameId } = await laptop.deliver(laptop.game());
  const times = ['0000-01-01T00:00:00+23:59', '2999-12-31T23:59:59-23:59'];
  const longTime = at.replace('Z', `${'0'.repeat(5000)}Z`).replace('2026', '2025');
  const odd = [
    'a\0b',
    '\ud800',
    2 ** 31,
    1e308,
    -1,
    0.001,
    null,
    ['\0'],
    [2 ** 40],
    ...times,
    longTime,
  ];
  const makers = [
    () => ({ ...laptop.game(), type: 'game', clientSeed: '', replacesKey: 'k', houseCardCount: 1 }),
    () => ({ type: 'end', gameId, events: [], deviceId: 'a' }),
    () => ({ type: 'void', gameId, reason: 'r' }),
    () => ({ type: 'unsold', gameId, card: 5, calls: 5 }),
    () => ({ type: 'move', id: randomUUID(), kind: 'refund', amount: 1, note: '', gameId }),
    () => ({ type: 'close', countedCash: 1, endedGameIds: [] }),
    () => ({ type: 'open', shiftId: randomUUID(), openingCash: 1 }),
  ];
  const items = makers.flatMap((make) =>
    Object.keys({ at, ...stamp, ...make() }).flatMap((field) =>
      odd.map((value) => ({ at, ...stamp, ...make(), [field]: value })),
    ),
  );
  for (items.push(...odd); items.length > 0;) {
    const body = { secret: laptop.secret, from: 0, isOldest: true, items: items.splice(0, 100) };
    await api.as().post(`${laptop.path}/batch`, body);
  }
  for (const path of ['reserve', 'till', 'shift-closes', 'daily-totals', 'wallet-statement'])
    await owner.get(`/admin/${path}`);
  for (const termsId of ['\0', '']) await laptop.renew(hall, termsId);
  const moved = await api.db.selectFrom('offline_games').select('moved_from').execute();
  expect(moved.filter(({ moved_from: time }) => time?.length > 40)).toHaveLength(0);
});
