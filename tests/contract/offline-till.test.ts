import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { askForVoid } from '../support/network';
import { newCashier, newPerson } from '../support/people';
import { newLaptop, playedOut } from '../support/reserves';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();

/** A hall whose line drops while a cashier has a shift open with 500 Birr. */
async function newTill() {
  const hall = await api.newHall();
  const owner = await newPerson(api, 'owner', hall);
  const cashier = await newCashier(api, hall);
  const shift = await cashier.open(500);
  const laptop = await newLaptop(api, hall);
  expect((await laptop.renew(cashier)).till).toMatchObject({
    cashier: { id: cashier.id },
    shift: { id: shift.id },
  });
  const sheet = (id = shift.id) => owner.get(`/admin/shifts/${id}`);
  return {
    hall,
    owner,
    cashier,
    shift,
    laptop,
    sheet,
    stamp: { cashierId: cashier.id, shiftId: shift.id },
  };
}

it('shifts go on through an outage, and every item counts once', async () => {
  const { hall, owner, laptop, sheet, stamp } = await newTill();
  const other = await newCashier(api, hall);
  const next = { cashierId: other.id, shiftId: randomUUID() };
  const [wrong, open] = [laptop.game(stamp), laptop.game({ ...stamp, bettingAmount: 10 })];
  const expense = { type: 'move', ...next, id: randomUUID(), kind: 'expense', amount: 90 };
  const items = [
    wrong,
    open,
    { type: 'unsold', ...stamp, gameId: open.gameId, card: 77, calls: 4 },
    { type: 'end', ...stamp, gameId: wrong.gameId, events: [] },
    { type: 'void', ...stamp, gameId: wrong.gameId, reason: 'Wrong bet' },
    laptop.won(stamp),
    { type: 'close', ...stamp, countedCash: 630 },
    { type: 'open', ...next, openingCash: 630 },
    { type: 'end', ...next, gameId: open.gameId, events: playedOut(open, laptop.terms).events },
    expense,
    { type: 'move', ...next, id: randomUUID(), reverses: expense.id },
    { type: 'move', ...next, id: randomUUID(), kind: 'collected', amount: 100 },
    laptop.won(next),
    { type: 'close', ...next, countedCash: 485 },
  ];
  for (let time = 0; time < 2; time++) expect((await laptop.batch(items)).refusedCount).toBe(0);

  expect(await sheet()).toMatchObject({
    stakes: 500,
    refunds: 200,
    expectedCash: 640,
    difference: -10,
  });
  const second = await sheet(next.shiftId);
  expect(second).toMatchObject({
    openedBy: other.name,
    isOtherOpening: false,
    prizesPaid: 240,
    expectedCash: 490,
  });
  expect([
    second.later,
    second.movements.length,
    (await owner.get('/admin/requests')).length,
  ]).toEqual([undefined, 3, 1]);
  expect((await owner.get(`/game/${open.gameId}/record`)).unsoldClaims).toMatchObject([
    { card: 77 },
  ]);
});

it('the last cashier who gave a PIN answers for a hand-over, until the new one accepts it', async () => {
  const { hall, owner, cashier, laptop, stamp } = await newTill();
  const other = await newCashier(api, hall);
  const next = { cashierId: other.id, shiftId: randomUUID() };
  const [first, game] = [laptop.won(stamp), laptop.won(next)];
  await laptop.batch([
    first,
    { type: 'close', ...stamp, countedCash: 540 },
    { type: 'open', ...next, openingCash: 540 },
    game,
    { type: 'close', ...next, countedCash: 570 },
  ]);
  const figures = async () => {
    const { cashiers } = await owner.get('/admin/cashier-report');
    return [cashier, other].map(({ id }) => cashiers.find((each) => each.id === id));
  };
  expect(await figures()).toMatchObject([
    { games: 2, shortages: 10 },
    { games: 0, shortages: 0 },
  ]);
  expect(await owner.get(`/game/${game.gameId}/record`)).toMatchObject({
    cashier: { id: other.id },
    offline: { isAccepted: false, answerable: { id: cashier.id } },
  });

  expect((await hall.send('POST', '/admin/till/accept-games')).status).toBe(403);
  expect(await cashier.post('/admin/till/accept-games')).toEqual({ games: 0 });
  expect((await other.get('/admin/till')).gamesToAccept).toBe(1);
  await other.post('/admin/till/accept-games');
  expect(await figures()).toMatchObject([
    { games: 1, shortages: 0 },
    { games: 1, shortages: 10 },
  ]);
});

it('what reaches a closed shift is a later change, beside the figures of its close', async () => {
  const { owner, shift, laptop, sheet, stamp } = await newTill();
  await owner.close(shift, 535);
  await laptop.batch([
    laptop.won(stamp),
    { type: 'move', ...stamp, id: randomUUID(), kind: 'expense', amount: 5 },
  ]);
  const figures = {
    expectedCash: 500,
    difference: 35,
    later: { expectedCash: 535, countedCash: 535, difference: 0 },
  };
  expect([await sheet(), ...(await owner.get('/admin/shift-closes'))]).toMatchObject([
    figures,
    figures,
  ]);
  expect((await owner.get('/admin/me/halls'))[0].notices).toEqual([]);

  await laptop.batch([{ type: 'close', ...stamp, countedCash: 530 }]);
  expect(await sheet()).toMatchObject({
    countedCash: 535,
    later: { countedCash: 530, difference: -5 },
  });
});

it('a game that the server started is settled in the shift that ended it, whenever its End arrives', async () => {
  const { hall, cashier, laptop, sheet, stamp } = await newTill();
  const [won, wrong] = [await cashier.start(), await cashier.start({ bettingAmount: 10 })];
  const next = { ...stamp, shiftId: randomUUID() };
  await laptop.batch([
    { type: 'close', ...stamp, countedCash: 540, endedGameIds: [won.gameId, wrong.gameId] },
    { type: 'open', ...next, openingCash: 540 },
    { type: 'close', ...next, countedCash: 540, endedGameIds: [won.gameId] },
  ]);
  await hall.claim(won, 1, 75);
  for (const game of [won, wrong]) await hall.end(game);
  await askForVoid(hall, wrong);
  expect([(await sheet()).later.difference, (await sheet(next.shiftId)).expectedCash]).toEqual([
    0, 540,
  ]);
});

it('a till write whose answer was lost is known again, and so is the sale of a lost start', async () => {
  const { hall, cashier, shift, laptop, sheet, stamp } = await newTill();
  const expense = { id: randomUUID(), kind: 'expense', amount: 5 };
  await cashier.move(shift, expense);
  await hall.start({}, { 'idempotency-key': 'lost' });
  await laptop.batch([
    { type: 'move', ...stamp, ...expense },
    laptop.won({ ...stamp, replacesKey: 'lost' }),
  ]);
  expect((await cashier.close(shift, 535)).difference).toBe(0);

  const next = { id: randomUUID(), openingCash: 535 };
  await cashier.post('/admin/shifts', next);
  await laptop.batch([
    { type: 'close', ...stamp, countedCash: 535 },
    { type: 'open', shiftId: next.id, openingCash: 535 },
  ]);
  expect([(await sheet()).later, (await sheet(next.id)).closedAt]).toEqual([undefined, null]);
  const stranger = await api.newHall();
  expect((await stranger.send('POST', '/admin/shifts', next)).body.code).toBe('idTaken');
});
