import assert from 'node:assert/strict';
import { total } from './hall-model';

const SIGNS = { expense: -1, refund: -1, collected: -1, added: 1 };

/**
 * A hall's cashiers and shifts, against the server and a drawer at once. The drawer knows nothing
 * of games or voids: it holds santim, and changes only when cash changes hands.
 */
export async function openTill({ ok, chance, token, settingsToken, counts }) {
  const cashiers = [];
  for (const name of ['First', 'ሁለተኛ']) {
    const pin = String(1000 + chance.below(9000));
    const { id } = await ok(settingsToken, 'POST', '/admin/staff', { name, pin });
    cashiers.push({ id, pin, games: 0, shortages: 0 });
  }
  const closes = [];
  let drawer = 5000_00;
  let cashier, cashierToken, shift, movements;

  async function open() {
    cashier = chance.pick(cashiers);
    const signIn = [`/admin/staff/${cashier.id}/sign-in`, { pin: cashier.pin }];
    cashierToken = (await ok(token, 'POST', ...signIn, { hasOneAnswer: false })).token;
    shift = await ok(cashierToken, 'POST', '/admin/shifts', { openingCash: drawer / 100 });
    assert.equal(shift.isOtherOpening, false);
    movements = [];
  }

  const post = (body) => ok(cashierToken, 'POST', `/admin/shifts/${shift.id}/movements`, body);

  async function move(kind, santim) {
    const { id } = await post({ kind, amount: santim / 100, note: 'Simulated' });
    movements.push({ id, change: SIGNS[kind] * santim });
    drawer += SIGNS[kind] * santim;
    counts.movements++;
  }

  await open();
  return {
    token: () => cashierToken,
    sell(stakes) {
      drawer += stakes;
      cashier.games++;
    },
    handOut: (santim) => (drawer -= santim),

    async moveCash() {
      if (movements.length === 0 || chance.below(3) > 0) {
        return move(chance.pick(Object.keys(SIGNS)), 1 + chance.below(300_00));
      }
      const { id, change } = movements.pop();
      await post({ reverses: id });
      drawer -= change;
    },

    async handOver() {
      if (drawer < 100_00) await move('added', 100_00 - drawer);
      const difference = chance.pick([0, 0, -1, -50_00, 12_34]);
      const counted = drawer + difference;
      const sheet = await ok(cashierToken, 'POST', `/admin/shifts/${shift.id}/close`, {
        countedCash: counted / 100,
      });
      const close = [shift.id, drawer / 100, difference / 100];
      assert.deepEqual([sheet.id, sheet.expectedCash, sheet.difference], close);
      closes.push(close);
      cashier.shortages += Math.max(0, -difference);
      drawer = counted;
      counts.closes++;
      await open();
    },

    /** No later void may have changed a close. */
    async check(ownerToken) {
      const get = (path) => ok(ownerToken, 'GET', path);
      const figuresOf = ({ id, expectedCash, difference }) => [id, expectedCash, difference];
      assert.deepEqual((await get('/admin/shift-closes')).map(figuresOf).reverse(), closes);
      for (const close of closes)
        assert.deepEqual(figuresOf(await get(`/admin/shifts/${close[0]}`)), close);
      assert.equal((await get('/admin/till')).shift.expectedCash, drawer / 100);
      const report = await get('/admin/cashier-report');
      assert.deepEqual(
        report.cashiers.map(({ id, games, shortages }) => [id, games, shortages]).sort(),
        cashiers.map(({ id, games, shortages }) => [id, games, shortages / 100]).sort(),
      );
    },
  };
}

export const prizesOf = (game) => total(game.winners, ({ amount }) => amount);
