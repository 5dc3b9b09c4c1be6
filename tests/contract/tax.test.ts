import { auditBooks } from '@bingo-hall/mock-server/features/books/audit-books';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { askForVoid, newReseller, signInAsSuper } from '../support/network';
import { bonusBody, expectRefusal, playToWin, totalsOf } from '../support/office';
import { atTill, newPerson } from '../support/people';
import { newLaptop } from '../support/reserves';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
const reseller = await newReseller(api, 1_000_000);

const RULES = '/admin/tax-rules';
const [YESTERDAY, TODAY, TOMORROW] = ['2026-03-09', '2026-03-10', '2026-03-11'];
const ON_PRIZES = { base: 'prize', rate: 0.15, threshold: 100, from: TODAY };
const ON_STAKES = { base: 'stakes', rate: 0.02, from: TODAY };

async function taxedHall(...rules) {
  const hall = await reseller.newHall();
  const owner = await hall.gate('settings');
  const added = [];
  for (const rule of rules) added.push(await owner.post(RULES, rule));
  return { hall, owner, added };
}

beforeEach(() => void (api.clock.now = new Date(`${TODAY}T23:55+03:00`)));
const passMidnight = () => api.advance(10 * 60_000);
afterAll(async () => expect(await auditBooks(api.db)).toEqual([]));

describe('a rule', () => {
  it.each([
    [{ rate: 1.01 }, /^rate: .* 0% to 100%/],
    [{ rate: -0.1 }, /^rate: .* 0% to 100%/],
    [{ rate: '15' }, /^rate: .* such as 15%/],
    [{ rate: '150%' }, /^rate: .* 0% to 100%/],
    [{ rate: '' }, /^rate: /],
    [{ rate: undefined }, /^rate: /],
    [{ rate: 0.12345 }, /^rate: .* two decimals/],
    [{ threshold: -1 }, /^threshold: /],
    [{ threshold: '1.500' }, /^threshold: /],
    [{ base: 'profit' }, /^base: .* prize, stakes, commission/],
    [{ from: YESTERDAY }, /^from: .* today or later/],
    [{ from: '2026-02-30' }, /^from: .* exists/],
    [{ from: TODAY }, /^from: .* already has a rule/],
  ])('with %j is refused', async (changes, message) => {
    const { owner } = await taxedHall(ON_PRIZES);
    const body = { ...ON_PRIZES, from: TOMORROW, ...changes };
    await expectRefusal(api, () => owner.send('POST', RULES, body), message);
  });

  it.each([
    ['15%', '1,500', 0.15, 1500],
    [' 7.15 % ', '1 500.50', 0.0715, 1500.5],
    ['0.15', '', 0.15, 0],
    [7.15 / 100, undefined, 0.0715, 0],
  ])('reads a rate of %j above %j', async (typedRate, typedThreshold, rate, threshold) => {
    const { added } = await taxedHall({ ...ON_PRIZES, rate: typedRate, threshold: typedThreshold });
    expect(added).toMatchObject([{ rate, threshold }]);
  });

  it('is added once, however often its request is sent', async () => {
    const { owner } = await taxedHall();
    const add = () => owner.post(RULES, ON_PRIZES, { 'idempotency-key': 'once' });
    expect(await Promise.all([add(), add()])).toMatchObject([ON_PRIZES, ON_PRIZES]);
    expect(await owner.get(RULES)).toHaveLength(1);
  });

  it('can be deleted until a game has started under it', async () => {
    const { hall, owner, added } = await taxedHall(ON_PRIZES, { ...ON_PRIZES, from: TOMORROW });
    await hall.start();
    const afterTheGame = await owner.post(RULES, ON_STAKES);
    const remove = ({ id }) => owner.send('DELETE', `${RULES}/${id}`);
    await expectRefusal(api, () => remove(added[0]), /A game has used this rule/);
    for (const rule of [added[1], afterTheGame]) expect((await remove(rule)).status).toBe(200);
    expect(await owner.get(RULES)).toMatchObject([{ ...ON_PRIZES, isUsed: true, isInForce: true }]);
  });
});

describe('a game', () => {
  it('withholds from a share above the threshold, and every other amount stays gross', async () => {
    const { hall } = await taxedHall(ON_PRIZES, ON_STAKES, {
      ...ON_STAKES,
      base: 'commission',
      rate: 0.1,
    });
    const game = await hall.start();
    expect(game).toMatchObject({ payoutToWinner: 160, prizeTax: { rate: 0.15, threshold: 100 } });
    expect((await hall.claim(game, 1, 75)).winners).toEqual([{ card: 1, amount: 160, tax: 24 }]);
    expect(await totalsOf(hall)).toMatchObject({ taxWithheld: 0, taxOwed: 8 });
    await hall.end(game);
    expect(await totalsOf(hall)).toMatchObject({
      prizesPaid: 160,
      tillCash: 40,
      netProfit: 40,
      taxWithheld: 24,
      taxOwed: 8,
    });
    expect(await hall.get(`/game/${game.gameId}/record`)).toMatchObject({
      winningCards: [{ amount: 160, tax: 24 }],
      taxes: { prize: { rate: 0.15 }, stakes: { rate: 0.02 }, commission: { rate: 0.1 } },
    });
  });

  it('pays a tie in full, unless a bonus lifts the shares above the threshold', async () => {
    const { hall } = await taxedHall(ON_PRIZES);
    async function playToTie() {
      const game = await hall.start();
      for (const card of [1, 2]) await hall.claim(game, card, 75);
      return (await hall.end(game)).winners[0];
    }
    expect(await playToTie()).toEqual({ card: 1, amount: 80 });
    await (await hall.gate('bonuses')).post('/bonus/create', bonusBody());
    expect(await playToTie()).toEqual({ card: 1, amount: 105, tax: 15.75 });
  });

  it('keeps the rules that it started under', async () => {
    const { hall, owner } = await taxedHall({ ...ON_PRIZES, from: TOMORROW, rate: 0.5 });
    const untaxed = await hall.start();
    await owner.post(RULES, ON_PRIZES);
    const games = [untaxed, await hall.start()];
    passMidnight();
    games.push(await hall.start());
    const taxes = [];
    for (const game of games) taxes.push((await hall.claim(game, 1, 75)).winners[0].tax);
    expect(taxes).toEqual([undefined, 24, 80]);
  });
});

it('lists a void that comes after a statement with the tax that it takes out', async () => {
  const { hall } = await taxedHall(ON_PRIZES, ON_STAKES);
  const game = await playToWin(hall);
  passMidnight();
  await (await signInAsSuper(api)).grant(await askForVoid(hall, game));
  expect(await hall.get(`/admin/statement?startDate=${TODAY}&endDate=${TODAY}`)).toMatchObject({
    sums: { tax: { total: 0 } },
    laterChanges: [{ taxWithheld: -24, taxOwed: -4 }],
  });
});

describe('the till', () => {
  it('keeps the tax, hides it from a cashier who has yet to count, and is not moved by a void', async () => {
    const { hall, owner } = await taxedHall(ON_PRIZES, ON_STAKES);
    const shift = await atTill(hall).open(500);
    const game = await playToWin(hall);
    expect((await hall.get('/admin/till')).shift).not.toHaveProperty('taxWithheld');
    await reseller.grant(await askForVoid(hall, game));
    expect(await totalsOf(hall)).toMatchObject({ taxWithheld: 0, taxOwed: 0 });
    const cash = { prizesPaid: 160, taxWithheld: 24, expectedCash: 564 };
    expect((await owner.get('/admin/till')).shift).toMatchObject(cash);
    expect(await atTill(hall).close(shift, 564)).toMatchObject({ ...cash, difference: 0 });
  });

  it("of a close with no shift is not moved by the void of an earlier close's game", async () => {
    const { hall } = await taxedHall(ON_PRIZES);
    const close = () => hall.post('/admin/shift-closes', { cashier: 'A', countedCash: 64 });
    for (let closes = 0, earlier; closes < 3; closes++) {
      if (earlier) await reseller.grant(await askForVoid(hall, earlier));
      earlier = await playToWin(hall);
      expect(await close()).toMatchObject({ taxWithheld: 24, difference: 0 });
    }
  });
});

describe('an offline game', () => {
  it("follows the laptop's terms across midnight, and no rule that the laptop never heard of", async () => {
    const { hall, owner } = await taxedHall(ON_PRIZES, { ...ON_PRIZES, from: TOMORROW, rate: 0.5 });
    const laptop = await newLaptop(api, hall);
    await owner.post(RULES, ON_STAKES);
    const games = [laptop.won()];
    passMidnight();
    await laptop.batch([...games, laptop.won()]);
    expect((await hall.get('/admin/daily-totals')).days).toMatchObject([
      { taxWithheld: 80, taxOwed: 0 },
      { taxWithheld: 24, taxOwed: 0 },
    ]);
    expect((await owner.get(RULES)).map(({ isUsed }) => isUsed)).toEqual([true, false, true]);
    expect((await laptop.renew(hall, laptop.terms.id)).terms.taxRules).toHaveLength(2);
  });

  it('cannot escape its tax by giving an earlier date', async () => {
    const { hall } = await taxedHall(ON_PRIZES);
    const laptop = await newLaptop(api, hall);
    await laptop.deliver(laptop.won({ startedAt: `${YESTERDAY}T12:00:00Z` }));
    expect((await totalsOf(hall)).taxWithheld).toBe(24);
  });

  it('adds its tax to a shift that was closed before it arrived', async () => {
    const { hall } = await taxedHall(ON_PRIZES);
    const person = await newPerson(api, 'owner', hall);
    const laptop = await newLaptop(api, hall);
    const shift = await person.open(500);
    const game = laptop.won({ shiftId: shift.id });
    await person.close(shift, 564);
    await laptop.deliver(game);
    expect((await person.get(`/admin/shifts/${shift.id}`)).later).toMatchObject({ difference: 0 });
  });
});
