import { keepVoidsOutOfLaterCloses } from '@bingo-hall/mock-server/db/migrations/0010-cashiers-and-shifts';
import { describe, expect, it } from 'vitest';
import { askForVoid, newReseller } from '../support/network';
import { expectRefusal, playToWin } from '../support/office';
import { atTill, newCashier, newPerson } from '../support/people';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
const reseller = await newReseller(api);

async function newTill(openingCash = 500) {
  const hall = await reseller.newHall();
  const cashier = await newCashier(api, hall);
  const owner = await newPerson(api, 'owner', hall);
  const shift = await cashier.open(openingCash);
  const expected = async () => (await owner.get(`/admin/shifts/${shift.id}`)).expectedCash;
  const send = (path, body, headers?) =>
    cashier.send('POST', `/admin/shifts/${shift.id}/${path}`, body, headers);
  return { hall, cashier, owner, shift, expected, send };
}

const grant = async (request) => expect((await reseller.grant(request)).status).toBe(200);

describe('expected cash', () => {
  it('is opening + stakes - prizes - refunds - expenses - collected + added', async () => {
    const { hall, cashier, shift } = await newTill();
    await playToWin(cashier);
    const amounts = { refund: 1, expense: '20.50', collected: 300, added: '4,000' };
    for (const [kind, amount] of Object.entries(amounts))
      await cashier.move(shift, { kind, amount, note: kind });
    const figures = {
      ...{
        openingCash: 500,
        stakes: 200,
        prizesPaid: 160,
        refunds: 1,
        expenses: 20.5,
        collected: 300,
        added: 4000,
      },
      ...{ expectedCash: 4218.5, countedCash: 4200, difference: -18.5, games: 1 },
    };
    expect(await cashier.close(shift, ' 4 200 ')).toMatchObject({
      ...figures,
      closedBy: cashier.name,
    });
    expect(await hall.get('/admin/shift-closes')).toMatchObject([
      { ...figures, id: shift.id, shiftId: shift.id, cashier: cashier.name },
    ]);
  });

  it('is not shown to the till until the shift is closed', async () => {
    const { hall, cashier, shift, expected } = await newTill();
    await playToWin(cashier);
    for (const client of [hall, cashier]) {
      for (const sheet of [
        shift,
        (await client.get('/admin/till')).shift,
        await client.get(`/admin/shifts/${shift.id}`),
      ]) {
        expect([sheet.openingCash, sheet.expectedCash, sheet.stakes, sheet.prizesPaid]).toEqual([
          500,
          undefined,
          undefined,
          undefined,
        ]);
      }
    }
    expect(await expected()).toBe(540);
  });

  it('is 540 after a wrong setup and its replay, before and after the grant', async () => {
    const { cashier, shift, expected } = await newTill();
    const wrong = await cashier.start();
    await cashier.end(wrong);
    const request = await askForVoid(cashier, wrong);
    await askForVoid(cashier, wrong);
    await cashier.move(shift, { kind: 'refund', amount: 200, gameId: wrong.gameId });
    await playToWin(cashier);
    expect(await expected()).toBe(540);
    await grant(request);
    expect(await cashier.close(shift, 540)).toMatchObject({
      expectedCash: 540,
      difference: 0,
      movements: [
        { kind: 'refund', amount: 200, gameId: wrong.gameId, gameNumber: 1, by: cashier.name },
      ],
    });
  });

  it('keeps a paid prize paid, whether its game had ended or not, and in whichever shift', async () => {
    const { hall, cashier, shift, expected } = await newTill();
    const games = [await playToWin(cashier), await playToWin(cashier), await cashier.start()];
    await cashier.claim(games[2], 1, 75);
    for (const game of games.slice(1)) await grant(await askForVoid(cashier, game));
    expect(await expected()).toBe(620);
    await cashier.close(shift, 620);

    const next = await cashier.open(620);
    await grant(await askForVoid(cashier, games[0]));
    await cashier.close(next, 620);
    expect(await hall.get('/admin/shift-closes')).toMatchObject([
      { expectedCash: 620, stakes: 0, prizesPaid: 0, difference: 0 },
      { expectedCash: 620, stakes: 600, prizesPaid: 480, difference: 0 },
    ]);
  });

  it('takes a prize from the shift that paid it, and a late claim moves nothing', async () => {
    const { cashier, shift, expected } = await newTill();
    const ended = await playToWin(cashier);
    const open = await cashier.start();
    await cashier.close(shift, 740);
    const next = await cashier.open(740);
    await cashier.claim(ended, 2, 75);
    await cashier.claim(open, 1, 75);
    await cashier.end(open);
    expect([await expected(), (await cashier.close(next, 0)).expectedCash]).toEqual([740, 580]);
  });

  it('gets no refund for a game that the house won, and loses one whose game goes on to a winner', async () => {
    const { cashier, expected } = await newTill();
    let house;
    do house = await cashier.start({ gameType: 'house' });
    while (!house.houseWin);
    const before = await expected();
    await cashier.claim(house, 1, house.winningCalls);
    await cashier.end(house);
    await askForVoid(cashier, house);
    expect(await expected()).toBe(before);

    const game = await cashier.start();
    await askForVoid(cashier, game);
    await cashier.claim(game, 1, 75);
    expect(await expected()).toBe(before + 40);
  });

  it('counts cash that moved between two shifts once, in what the second should open with', async () => {
    const { hall, cashier, shift } = await newTill();
    const open = await cashier.start();
    await cashier.close(shift, 700);
    await cashier.claim(open, 1, 75);
    await playToWin(hall);
    expect(await cashier.get('/admin/till')).toMatchObject({
      lastCount: 700,
      cashSinceClose: -120,
    });
    const next = await cashier.open(580);
    await cashier.end(open);
    expect(await cashier.close(next, 580)).toMatchObject({ isOtherOpening: false, difference: 0 });
  });

  it('is not moved by a request that asks for no refund', async () => {
    const { cashier, expected } = await newTill();
    const { gameId } = await cashier.start();
    await cashier.post(`/game/${gameId}/void-request`, { reason: 'Why', refundsStakes: false });
    expect(await expected()).toBe(700);
  });
});

describe('a shift', () => {
  it('is the only open one, and closes once, even in a race', async () => {
    const hall = atTill(await api.newHall());
    const race = async (path, body) =>
      (await Promise.all([1, 2, 3].map(() => hall.send('POST', path, body)))).sort(
        (a, b) => a.status - b.status,
      );
    const opened = await race('/admin/shifts', { openingCash: 0 });
    expect(opened.map(({ body }) => body.message)).toEqual([
      undefined,
      ...Array(2).fill(expect.stringMatching(/Shift 1 is still open/)),
    ]);
    const closed = await race(`/admin/shifts/${opened[0].body.id}/close`, { countedCash: 0 });
    expect(closed.map(({ body }) => body.code)).toEqual([
      undefined,
      'shiftIsClosed',
      'shiftIsClosed',
    ]);
  });

  it('counts each write once for its key', async () => {
    const { hall, send } = await newTill();
    const twice = async (request) => expect((await request()).body).toEqual((await request()).body);
    await twice(() =>
      send('movements', { kind: 'expense', amount: 5 }, { 'idempotency-key': 'a' }),
    );
    await twice(() => send('close', { countedCash: 495 }, { 'idempotency-key': 'b' }));
    await twice(() =>
      hall.send('POST', '/admin/shifts', { openingCash: 1 }, { 'idempotency-key': 'c' }),
    );
    expect(await hall.get('/admin/shift-closes')).toMatchObject([{ difference: 0 }]);
  });

  it('offers the last count, and marks another opening', async () => {
    const { cashier, shift } = await newTill();
    await cashier.close(shift, 480);
    expect(await cashier.get('/admin/till')).toMatchObject({
      shift: null,
      lastCount: 480,
      lastShiftId: shift.id,
    });
    const next = await cashier.open(480);
    await cashier.close(next, 480);
    expect(
      [shift, next, await cashier.open(400)].map(({ isOtherOpening }) => isOtherOpening),
    ).toEqual([false, false, true]);
  });

  it('cannot close while a winner is unsettled', async () => {
    const { cashier, send } = await newTill();
    const game = await cashier.start();
    await cashier.claim(game, 1, 75);
    expect((await cashier.get('/admin/till')).unsettledGames).toEqual([
      { gameId: game.gameId, gameNumber: 1, paid: 160 },
    ]);
    await expectRefusal(api, () => send('close', { countedCash: 540 }), /Game 1 has a winner/);
  });

  it('that was abandoned is closed by the owner, who need not count', async () => {
    const { hall, cashier, owner, shift, send } = await newTill();
    await expectRefusal(api, () => send('close', {}), /Count the cash/);
    expect(await owner.close(shift)).toMatchObject({
      expectedCash: 500,
      countedCash: null,
      difference: null,
      closedBy: owner.username,
    });
    expect(await hall.get('/admin/shift-closes')).toMatchObject([
      { cashier: cashier.name, isCompared: false, difference: 0 },
    ]);
    expect((await hall.get('/admin/till')).lastCount).toBeNull();
    expect(await cashier.open(100)).toMatchObject({ isOtherOpening: true, dueOpening: 500 });
  });

  it('refuses bad input with the reason', async () => {
    const { hall, cashier, shift, send } = await newTill();
    const { gameId } = await cashier.start();
    await cashier.move(shift, { kind: 'refund', amount: 150, gameId });
    for (const [path, body, message] of [
      ['movements', { kind: 'expense', amount: -5 }, /amount: .*>=0/],
      ['movements', { kind: 'expense', amount: 0 }, /amount: must be above 0/],
      ['movements', { kind: 'expense', amount: 0.001 }, /two decimals/],
      ['movements', { kind: 'expense' }, /amount: This is required/],
      ['movements', { amount: 5 }, /kind: This is required/],
      ['movements', { kind: 'loan', amount: 5 }, /"loan" is not one of/],
      ['movements', { kind: 'added', amount: 5, gameId }, /Only a refund/],
      ['movements', { kind: 'refund', amount: 51, gameId }, /Only 50 Birr/],
      ['close', { countedCash: '-5' }, /countedCash: .*>=0/],
    ]) {
      await expectRefusal(api, () => send(path, body), message);
    }
    await expectRefusal(
      api,
      () => hall.send('POST', '/admin/shift-closes', { cashier: 'A', countedCash: 0 }),
      /still open/,
    );
    await cashier.close(shift, 0);
    await expectRefusal(
      api,
      () => send('movements', { kind: 'added', amount: 5 }),
      /closed already/,
    );
    await expectRefusal(
      api,
      () => hall.send('POST', '/admin/shifts', { openingCash: -1 }),
      /openingCash: .*>=0/,
    );
  });
});

describe('a movement', () => {
  it('is mended by one reversal, and both stay on the sheet', async () => {
    const { cashier, shift, expected, send } = await newTill();
    const mistake = await cashier.move(shift, { kind: 'expense', amount: 400 });
    await expectRefusal(
      api,
      () => send('movements', { reverses: mistake.id, amount: 40 }),
      /kind and amount/,
    );
    const reversal = await cashier.move(shift, { reverses: mistake.id, note: 'It was 40' });
    for (const { id } of [mistake, reversal]) {
      await expectRefusal(api, () => send('movements', { reverses: id }), /reversed already/);
    }
    expect(await expected()).toBe(500);
    expect((await cashier.close(shift, 500)).movements).toMatchObject([
      { amount: 400, isReversed: true },
      { amount: 400, kind: 'expense', reverses: mistake.id },
    ]);
  });

  it('of collected cash waits for the owner, also after the close', async () => {
    const { cashier, owner, shift, send } = await newTill();
    const collect = (client, amount) => client.move(shift, { kind: 'collected', amount });
    const [first, second, mistake] = [
      await collect(cashier, 100),
      await collect(cashier, 200),
      await collect(cashier, 9),
    ];
    await cashier.move(shift, { reverses: mistake.id });
    expect((await collect(owner, 5)).collection).toBe('confirmed');
    const answer = ({ id }, isReceived) => owner.put(`/admin/collections/${id}`, { isReceived });
    await answer(first, true);
    await expectRefusal(
      api,
      () => send('movements', { reverses: first.id }),
      /only they can reverse/,
      403,
    );

    await cashier.close(shift, 195);
    expect((await owner.get('/admin/till')).collections).toMatchObject([{ id: second.id }]);
    expect((await answer(second, false)).collection).toBe('disputed');
    expect(await owner.get(`/admin/shifts/${shift.id}`)).toMatchObject({
      collected: 305,
      difference: 0,
    });
  });
});

describe('a close with no shift', () => {
  const close = (hall, countedCash, openingCash?) =>
    hall.post('/admin/shift-closes', { cashier: 'A', countedCash, openingCash });

  async function afterLoss() {
    const hall = await api.newHall();
    const game = await hall.start();
    await close(hall, 200);
    await hall.claim(game, 1, 75);
    await hall.end(game);
    return hall;
  }

  it('that paid out more than it took shows no false surplus', async () => {
    expect(await close(await afterLoss(), 0)).toMatchObject({
      expectedCash: -160,
      difference: 0,
      isCompared: false,
    });
    expect(await close(await afterLoss(), -170)).toMatchObject({
      difference: -10,
      isCompared: true,
    });
    expect(await close(await afterLoss(), 30, 200)).toMatchObject({
      expectedCash: 40,
      difference: -10,
    });
  });

  it('tells of a winner whose game is still open', async () => {
    const hall = await api.newHall();
    await hall.claim(await hall.start(), 1, 75);
    expect(await close(hall, 40)).toMatchObject({ difference: -160, unendedPrizes: 160 });
  });

  it("is moved by the void of its own game, and never by that of an earlier shift's", async () => {
    const hall = await reseller.newHall();
    const earlier = [await playToWin(hall), await playToWin(hall)];
    await close(hall, 80);
    for (const game of earlier) {
      await grant(await askForVoid(hall, game));
      await grant(await askForVoid(hall, await hall.start()));
      await playToWin(hall);
      expect(await close(hall, 40)).toMatchObject({
        stakes: 200,
        prizesPaid: 160,
        difference: 0,
        voidedGames: 2,
      });
    }
  });

  it('that was stored before is corrected by the migration', async () => {
    const hall = await reseller.newHall();
    const earlier = await playToWin(hall);
    for (const game of [undefined, earlier, await hall.start()]) {
      if (game) await grant(await askForVoid(hall, game));
      await close(hall, 0);
      api.advance(1000);
    }
    const right = await hall.get('/admin/shift-closes');
    const asReleased = { void_stakes: 0, void_prizes: 0, kept_stakes: 0, kept_prizes: 0 };
    await api.db
      .updateTable('shift_closes')
      .set(asReleased)
      .where('hall_id', '=', hall.id)
      .execute();
    expect((await hall.get('/admin/shift-closes')).map(({ stakes }) => stakes)).toEqual([
      -200, -200, 400,
    ]);
    await keepVoidsOutOfLaterCloses(api.db);
    expect(await hall.get('/admin/shift-closes')).toEqual(right);
    expect([...right, await close(hall, 0)].map(({ stakes }) => stakes)).toEqual([0, 0, 400, 0]);
  });

  it('follows on from a shift', async () => {
    const { hall, cashier, shift } = await newTill();
    await playToWin(cashier);
    await cashier.close(shift, 540);
    await playToWin(hall, { bettingAmount: 10 });
    expect(await close(hall, 20)).toMatchObject({ number: 2, games: 1, difference: 0 });
  });
});
