import { beforeEach, describe, expect, it } from 'vitest';
import { failedChecks, inSantim, postJournal } from '../support/journal';
import { askForVoid, newReseller, REGISTER, signInAsSuper } from '../support/network';
import { atTill, newPerson, setRules } from '../support/people';
import { newLaptop } from '../support/reserves';
import { PASSWORD, SUPER_PASSWORD } from '../support/server-process';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
const HOUR = 3_600_000;

// Pagume 2018, and the month after it.
const PAGUME = 'startDate=2026-09-06&endDate=2026-09-10';
const MESKEREM = 'startDate=2026-09-11&endDate=2026-10-10';

// A manager's sign-in lasts 12 hours, so each test begins late on Pagume's last day.
beforeEach(() => void (api.clock.now = new Date('2026-09-10T21:30+03:00')));

/** A hall that has bought 10,000 Birr of credit. */
async function newHall(pricePaid: number | null = 1500) {
  const reseller = await newReseller(api);
  const hall = await reseller.newHall(0);
  const { transaction } = (await reseller.topUp(hall, 10_000, { pricePaid })).body;
  return { reseller, hall, transaction };
}

/** Stakes of 200, a prize of 160 and a commission of 40. */
async function play(hall, changes?) {
  const game = await hall.start(changes);
  await hall.claim(game, game.winningCard, game.winningCalls);
  api.advance(1000);
  await hall.end(game);
  return game;
}

/** Every statement that a test reads must reconcile, and its journal must give its earnings. */
async function statementOf(hall, days = PAGUME) {
  const statement = await hall.get(`/admin/statement?${days}`);
  expect(failedChecks(statement)).toEqual([]);
  expect(postJournal(statement.journal).profit).toBe(inSantim(statement.earnedAtMost));
  return statement;
}

const earningsOf = (hall) => hall.get(`/admin/earnings?${PAGUME}`);
const enterPrice = async (hall, { id }, body) =>
  (await hall.gate('settings')).send('PUT', `/admin/credit-prices/${id}`, body);
const reverse = async ({ id }) =>
  (await signInAsSuper(api)).post(`/admin/transactions/${id}/reverse`, {
    note: 'Mistake',
    password: SUPER_PASSWORD,
  });

describe('earnings', () => {
  it("are the hall's share less the credit's cost, expenses and shortages, with no surplus", async () => {
    const { hall } = await newHall();
    const till = atTill(hall);
    const shift = await till.open(500);
    await play(hall, { bettingAmount: 200 });
    await till.move(shift, { kind: 'expense', amount: 60, note: '=1+1 ሻይ' });
    const mistake = await till.move(shift, { kind: 'expense', amount: 999, note: 'Slip' });
    await till.move(shift, { reverses: mistake.id });
    await till.move(shift, { kind: 'collected', amount: 300, note: 'Bank' });
    await till.close(shift, 515);
    await till.close(await till.open(400), 407);

    const earnings = { hallShare: 400, creditCost: 60, expenses: 60, shortages: 25, earned: 255 };
    expect((await earningsOf(hall)).earnings).toEqual({ ...earnings, taxOwed: 0 });
    expect(await hall.get(`/admin/till-costs?${PAGUME}`)).toMatchObject({
      expenses: [{ amount: -999 }, { amount: 999 }, { amount: 60, note: '=1+1 ሻይ' }],
      shortages: [{ number: 1, shortage: 25 }],
    });
    const { sums, journal, movements } = await statementOf(hall);
    expect(sums.earnings).toMatchObject(earnings);
    expect(sums.till).toMatchObject({ opening: 0, collected: 300, surpluses: 7 });
    expect(sums.till).toMatchObject({ betweenShifts: 500 - 115, closing: 407 });
    expect(postJournal(journal).balances).toMatchObject({ till: -93_00, credit: 1440_00 });
    expect(movements[0].note).toBe('=1+1 ሻይ');
    expect((await statementOf(hall, MESKEREM)).sums.till.opening).toBe(407);
  });

  it('cost each game at the average of its moment, with the reserve counted as held', async () => {
    const { hall, reseller } = await newHall(1000);
    await newLaptop(api, hall, 5000);
    await play(hall, { bettingAmount: 2000 });
    // 6,000 that cost 600, and 14,000 that cost 3,400.
    await reseller.topUp(hall, 14_000, { pricePaid: 3400 });
    await play(hall, { bettingAmount: 500 });
    const { sums } = await statementOf(hall);
    expect(sums.earnings.creditCost).toBe(400 + 200);
    expect(sums.creditValue).toMatchObject({ opening: 0, paid: 4400, closing: 3800 });
  });

  it('leave a reversed top-up out of the average, priced or not', async () => {
    const { hall, reseller } = await newHall();
    for (const pricePaid of [9000, undefined]) {
      const { transaction } = (await reseller.topUp(hall, 10_000, { pricePaid })).body;
      await play(hall);
      await reverse(transaction);
      expect((await enterPrice(hall, transaction, { pricePaid: 1 })).status).toBe(400);
    }
    expect((await statementOf(hall)).sums.earnings).toMatchObject({ creditCost: 12, earned: 68 });
  });

  it('count a forfeited reserve as credit used', async () => {
    const { hall, reseller } = await newHall();
    const laptop = await newLaptop(api, hall, 1000);
    await reseller.post(`${laptop.path}/settle`, { outcome: 'forfeit', password: PASSWORD });
    expect(await statementOf(hall)).toMatchObject({ creditUsed: 1000, earnedAtMost: -150 });
  });

  it('are pictured by the weekday and hour of Addis Ababa, without void games', async () => {
    const { hall, reseller } = await newHall();
    await play(hall);
    await reseller.grant(await askForVoid(hall, await play(hall)));
    api.advance(3 * HOUR);
    await play(hall, { bettingAmount: 50 });
    expect(await hall.get('/admin/earning-hours')).toEqual({
      ...{ startDate: '2025-09-11', endDate: '2026-09-11', daysPlayed: [0, 0, 0, 0, 1, 1, 0] },
      hours: [
        { weekday: 4, hour: 21, games: 1, hallShare: 40 },
        { weekday: 5, hour: 0, games: 1, hallShare: 100 },
      ],
    });
  });
});

describe('credit with no price', () => {
  it('makes the earnings unknown until the owner enters one, which can be corrected', async () => {
    const { hall, transaction } = await newHall(null);
    await play(hall);
    expect(await earningsOf(hall)).toMatchObject({
      earnings: { creditCost: null, earned: null },
      ...{ unpricedCredit: 40, earnedAtMost: 40, deals: [{ price: null, takesPrice: true }] },
    });
    for (const [pricePaid, earned] of [
      ['1,500', 34],
      [' 1 000.00 ብር', 36],
      [0, 40],
    ]) {
      await enterPrice(hall, transaction, { pricePaid });
      expect((await earningsOf(hall)).earnings.earned).toBe(earned);
    }
  });

  it("is priced in the hall's books alone", async () => {
    const { hall, reseller, transaction } = await newHall(null);
    await enterPrice(hall, transaction, { pricePaid: 1500 });
    expect((await hall.get('/admin/wallet-statement')).pricePaid).toBe(1500);
    expect((await reseller.get(`/admin/transactions/${transaction.id}`)).pricePaid).toBeNull();
    const seen = await reseller.get(`/admin/wallet-statement?adminId=${hall.id}`);
    expect(seen.pricePaid).toBe(0);
    const { sums } = await reseller.get(`/admin/network/statement?${PAGUME}`);
    expect(sums.margin.received).toBeNull();
  });

  it('can all be given one rate, which changes no price that is known', async () => {
    const { hall, reseller, transaction } = await newHall(null);
    await reseller.topUp(hall, 20_000);
    await reseller.topUp(hall, 10_000, { pricePaid: 999 });
    await enterPrice(hall, transaction, { pricePaid: 1250, isForAll: true });
    expect((await earningsOf(hall)).deals.map(({ price }) => price)).toEqual([999, 2500, 1250]);
  });

  it('takes no price that is unreadable, negative or beside a recorded one', async () => {
    const { hall, reseller, transaction } = await newHall();
    const unpriced = (await reseller.topUp(hall, 10_000)).body.transaction;
    for (const pricePaid of ['', '1,5', -1, 0.001, 'much']) {
      const { status, body } = await enterPrice(hall, unpriced, { pricePaid });
      expect([status, body.message]).toEqual([400, expect.stringContaining('pricePaid')]);
    }
    const { body } = await enterPrice(hall, transaction, { pricePaid: 1 });
    expect(body.message).toMatch(/A price came with this top-up/);
    expect((await earningsOf(hall)).deals.map(({ price }) => price)).toEqual([null, 1500]);
  });
});

describe("a month's statement", () => {
  it('agrees with the daily table, and opens with what the month before closed with', async () => {
    const { hall } = await newHall();
    await hall.setJackpot(true);
    await play(hall);
    await hall.end(await hall.start({ gameType: 'house' }));
    await hall.end(await hall.start({ gameType: 'fast' }));
    const pagume = await statementOf(hall);
    const { total } = await hall.get(`/admin/daily-totals?${PAGUME}`);
    expect(pagume.sums.share).toMatchObject({ stakes: 600, hallShare: total.hallShare });
    expect(pagume.kinds.map(({ kind }) => kind)).toEqual(['regular', 'fast', 'house']);
    expect(pagume.sums.jackpot).toMatchObject({ opening: 0, setAside: 4, closing: 4 });

    api.advance(3 * HOUR);
    await play(hall, { gameType: 'jackpot' });
    const { sums } = await statementOf(hall, MESKEREM);
    expect(sums.jackpot).toMatchObject({ opening: 4, taken: 4, closing: 0 });
    expect(sums.credit).toMatchObject({ opening: 9880, commission: 40, closing: 9840 });
    expect(sums.creditValue.opening).toBe(pagume.sums.creditValue.closing);
    expect(sums.prizes.unpaidBefore).toBe(pagume.sums.prizes.unpaidAfter);
    expect(await statementOf(hall)).toEqual(pagume);
  });

  it('lists a later void and later offline games, and keeps the entries that it had', async () => {
    const { hall, reseller } = await newHall();
    await hall.setJackpot(true);
    const laptop = await newLaptop(api, hall);
    await atTill(hall).open(0);
    const [game] = [await play(hall), await play(hall)];
    const offline = [laptop.won(), laptop.won(), laptop.won()];
    const before = await statementOf(hall);

    api.advance(3 * HOUR);
    await laptop.batch(offline);
    api.advance(1000);
    for (const each of [game, offline[0]]) await reseller.grant(await askForVoid(hall, each));
    const after = await statementOf(hall);
    const days = { playedOn: '2026-09-10', arrivedOn: '2026-09-11' };
    expect(after.laterChanges).toMatchObject([
      { ...days, kind: 'offline', firstNumber: 3, lastNumber: 5, games: 3, earned: 102 },
      { ...days, kind: 'void', firstNumber: 1, games: -1, stakes: -200, earned: -32 },
      { ...days, kind: 'void', firstNumber: 3, prizesPaid: -160, earned: -34 },
    ]);
    expect(after.sums.earnings.earned).toBe(before.sums.earnings.earned + 102 - 32 - 34);
    expect(after.sums.credit.closing).toBe(before.sums.credit.closing);
    expect(after.journal.slice(0, -3)).toEqual(before.journal);

    const next = await statementOf(hall, MESKEREM);
    expect(next.earlierChanges).toEqual(after.laterChanges);
    expect([next.laterChanges, next.journal, next.sums.earnings.earned]).toEqual([[], [], 0]);
  });

  it('lists a game that was open at its end and ended later, and keeps the entries that it had', async () => {
    const { hall, reseller } = await newHall();
    await play(hall);
    const [won, unclaimed, voided] = [
      await hall.start(),
      await hall.start({ bettingAmount: 30 }),
      await hall.start({ bettingAmount: 40 }),
    ];
    const before = await statementOf(hall);

    api.advance(3 * HOUR);
    await hall.claim(won, won.winningCard, won.winningCalls);
    await hall.end(won);
    await hall.end(unclaimed);
    api.advance(1000);
    for (const each of [unclaimed, voided]) await reseller.grant(await askForVoid(hall, each));
    const after = await statementOf(hall);
    const days = { playedOn: '2026-09-10', arrivedOn: '2026-09-11' };
    expect(after.laterChanges).toMatchObject([
      { ...days, kind: 'end', firstNumber: 2, games: 0, stakes: 0, prizesPaid: 160 },
      { ...days, kind: 'end', firstNumber: 3, prizesPaid: 0 },
      { kind: 'void', firstNumber: 3 },
      { kind: 'void', firstNumber: 4 },
    ]);
    expect(after.journal.slice(0, before.journal.length)).toEqual(before.journal);
    expect((await statementOf(hall, MESKEREM)).earlierChanges).toEqual(after.laterChanges);
  });

  it.each([
    ['before', 'end'],
    ['after', 'end'],
    ['before', 'void'],
    ['after', 'void'],
  ])(
    'keeps the entries of a multiplier game that is won %s its end, through a later %s',
    async (won, kind) => {
      const { hall, reseller } = await newHall();
      const game = await hall.start({
        gameType: 'multiplierBingo',
        bettingAmount: [50, 50, 50, 50],
        cardPaletteNumbers: [1, 2, 3, 4],
      });
      const claim = () => hall.claim(game, game.winningCard, game.winningCalls);
      if (won === 'before') await claim();
      const before = await statementOf(hall);

      api.advance(3 * HOUR);
      if (won === 'after') await claim();
      if (kind === 'end') await hall.end(game);
      else await reseller.grant(await askForVoid(hall, game));
      const after = await statementOf(hall);
      const earned = after.earnedAtMost - before.earnedAtMost;
      expect(after.laterChanges).toMatchObject([{ kind, earned }]);
      expect(after.journal.slice(0, before.journal.length)).toEqual(before.journal);
      expect((await statementOf(hall, MESKEREM)).earlierChanges).toEqual(after.laterChanges);
    },
  );

  it('keeps in a later void the prize that a till paid after the month', async () => {
    const journals = [];
    for (const isWonInTime of [true, false]) {
      api.clock.now = new Date('2026-09-10T21:30+03:00');
      const { hall, reseller } = await newHall();
      await atTill(hall).open(500);
      const game = await hall.start({
        gameType: 'multiplierBingo',
        bettingAmount: [50, 50, 50, 50],
        cardPaletteNumbers: [1, 2, 3, 4],
      });
      api.advance(isWonInTime ? 0 : 3 * HOUR);
      await hall.claim(game, game.winningCard, game.winningCalls);
      api.advance(3 * HOUR);
      await reseller.grant(await askForVoid(hall, game));
      const { balances } = postJournal((await statementOf(hall)).journal);
      journals.push(Object.fromEntries(Object.entries(balances).filter(([, amount]) => amount)));
    }
    expect(journals[1]).toEqual(journals[0]);
  });

  it('reconciles a jackpot game that ends unclaimed in the next month', async () => {
    const { hall } = await newHall();
    await hall.setJackpot(true);
    await play(hall);
    const game = await hall.start({ gameType: 'jackpot' });
    expect((await statementOf(hall)).openGames).toBe(1);
    api.advance(3 * HOUR);
    await hall.end(game);
    expect((await statementOf(hall)).sums.jackpot).toMatchObject({ otherPeriods: -162 });
    expect((await statementOf(hall, MESKEREM)).sums.jackpot).toMatchObject({ closing: 162 });
  });

  it.each([
    ['games', 'games', { paid: 1 }],
    ['credit', 'daily_totals', { commission: 1 }],
    ['jackpot', 'daily_totals', { pool_in: 1 }],
    ['till', 'till_movements', { amount: 1 }],
  ])('fails its %s check when %s is changed behind its back', async (name, table, change) => {
    const { hall } = await newHall();
    const till = atTill(hall);
    await play(hall);
    const shift = await till.open(100);
    await till.move(shift, { kind: 'expense', amount: 60, note: 'Tea' });
    await till.close(shift, 40);
    await api.db.updateTable(table).set(change).where('hall_id', '=', hall.id).execute();
    expect(failedChecks(await hall.get(`/admin/statement?${PAGUME}`))).toMatchObject([{ name }]);
  });

  it('lists the tax rules of its days, and none that had ended or had yet to begin', async () => {
    const { hall } = await newHall();
    const owner = await hall.gate('settings');
    const rules = [
      { base: 'prize', rate: 0.15, threshold: 100, from: '2026-09-10' },
      { base: 'stakes', rate: 0.02, threshold: 0, from: '2026-09-10' },
      { base: 'stakes', rate: 0, threshold: 0, from: '2026-09-11' },
      { base: 'prize', rate: 0.2, threshold: 0, from: '2026-10-10' },
    ];
    for (const rule of rules) await owner.post('/admin/tax-rules', rule);
    expect((await statementOf(hall)).taxRules).toEqual([rules[0], rules[1]]);
    expect((await statementOf(hall, MESKEREM)).taxRules).toEqual([rules[0], rules[3]]);
  });

  it('needs both its days, in order and at most 31', async () => {
    const { hall } = await newHall();
    for (const [days, cause] of [
      ['startDate=2026-09-01', /endDate/],
      ['startDate=2026-09-02&endDate=2026-09-01', /not be before/],
      ['startDate=2026-09-01&endDate=2026-10-02', /at most 31 days/],
      ['startDate=2026-02-30&endDate=2026-03-01', /date that exists/],
    ]) {
      const { status, body } = await hall.send('GET', `/admin/statement?${days}`);
      expect([status, body.message]).toEqual([400, expect.stringMatching(cause)]);
    }
    for (const day of ['0000-01-01', '9999-12-31'])
      for (const path of ['statement', 'earnings', 'earning-hours'])
        await hall.get(`/admin/${path}?startDate=${day}&endDate=${day}`);
  });

  it("is for the hall's people, and hidden from a till that must not know the takings", async () => {
    const { hall } = await newHall();
    const accountant = await newPerson(api, 'accountant', hall, (await newHall()).hall);
    await setRules(hall, { requiresCashier: true });
    for (const path of ['statement', 'earnings', 'earning-hours', 'till-costs']) {
      expect((await hall.send('GET', `/admin/${path}?${PAGUME}`)).status).toBe(403);
      await accountant.get(`/admin/${path}?${PAGUME}&adminId=${hall.id}`);
    }
  });
});

describe("a reseller's statement", () => {
  async function tradeOf(reseller, days = PAGUME) {
    const statement = await reseller.get(`/admin/network/statement?${days}`);
    expect(failedChecks(statement)).toEqual([]);
    return statement;
  }

  it('gives the credit bought, sold and held, and the margin by hall', async () => {
    const reseller = await newReseller(api, 0);
    const admin = await signInAsSuper(api);
    const [first, second] = [await reseller.newHall(0), await reseller.newHall(0)];
    await admin.topUp(reseller, 50_000, { pricePaid: 5000 });
    await reseller.topUp(first, 30_000, { pricePaid: 4500 });
    // 20,000 that cost 2,000, and 20,000 that cost 2,800.
    await admin.topUp(reseller, 20_000, { pricePaid: 2800 });
    await reseller.topUp(second, 10_000, { pricePaid: 1700 });
    await reverse((await reseller.topUp(second, 10_000)).body.transaction);
    await reseller.grant(await askForVoid(first, await first.start({ bettingAmount: 50 })));

    const { sums, halls, journal } = await tradeOf(reseller);
    expect(sums).toEqual({
      margin: { received: 6200, costOfSold: 4200, costOfRefunds: 12, margin: 1988 },
      credit: {
        ...{ opening: 0, bought: 70_000, sold: 40_000, refunded: 100 },
        ...{ commission: 0, closing: 29_900 },
      },
      creditValue: { opening: 0, paid: 7800, creditCost: 4212, closing: 3588 },
    });
    expect(halls).toMatchObject([
      { id: first.id, sold: 30_000, refunded: 100, received: 4500, cost: 3012, margin: 1488 },
      { id: second.id, sold: 10_000, refunded: 0, received: 1700, cost: 1200, margin: 500 },
    ]);
    expect(postJournal(journal)).toMatchObject({ profit: 1988_00, balances: { credit: 3588_00 } });
    expect((await tradeOf(reseller, MESKEREM)).sums.creditValue.opening).toBe(3588);

    const ofSuper = (await tradeOf(admin)).halls.find(({ id }) => id === reseller.id);
    expect(ofSuper).toMatchObject({ received: 7800, cost: 0, margin: 7800 });
  });

  it('has no margin until it has entered the missing prices', async () => {
    const reseller = await newReseller(api, 50_000);
    const hall = { username: `${reseller.prefix}a`, password: PASSWORD, initialWallet: 10_000 };
    await reseller.post(REGISTER, hall);
    const { deals, sums } = await tradeOf(reseller);
    expect(sums.margin).toMatchObject({ received: null, costOfSold: null, margin: null });
    for (const { id, isSale } of deals) {
      const body = { pricePaid: isSale ? 1500 : 5000, isForAll: true };
      await reseller.put(`/admin/network/credit-prices/${id}`, body);
    }
    expect((await tradeOf(reseller)).sums.margin.margin).toBe(500);
    expect((await reseller.get('/admin/transactions?filter={"q":"-a"}'))[0].pricePaid).toBe(1500);
  });
});
