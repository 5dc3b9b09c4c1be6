import assert from 'node:assert/strict';
import { total } from './hall-model';
import { keptSignIn, SIGN_IN_LIFE_MS } from './sign-ins';

const SIGNS = { expense: -1, refund: -1, collected: -1, added: 1 };
const FIRST_CASH = 5000_00;

const figuresOf = ({ id, expectedCash, difference, later }) => [
  id,
  expectedCash,
  difference,
  later,
];

/**
 * A hall's cashiers and shifts, against the server and a drawer at once. The drawer knows nothing
 * of games or voids: it holds santim, and changes only when cash changes hands.
 */
export async function openTill({ ok, chance, clock, token, settingsToken, counts }) {
  const cashiers = [];
  for (const name of ['First', 'ሁለተኛ']) {
    const pin = String(1000 + chance.below(9000));
    const { id } = await ok(settingsToken, 'POST', '/admin/staff', { name, pin });
    cashiers.push({ id, pin, games: 0, shortages: 0 });
  }
  const closes = [];
  let drawer = FIRST_CASH;
  let expenses = 0;
  let cashier, cashierToken, shift, movements;
  /** While the line is down, the laptop's log takes the server's place. */
  let laptop;

  const tokenOf = ({ id, pin }) =>
    keptSignIn(clock, SIGN_IN_LIFE_MS.hall, async () => {
      const signIn = [`/admin/staff/${id}/sign-in`, { pin }, { hasOneAnswer: false }];
      return (await ok(await token(), 'POST', ...signIn)).token;
    });
  const write = async (path, body?) => ok(await cashierToken(), 'POST', path, body);
  const stamp = () => ({ cashierId: cashier.id, shiftId: shift.id });

  async function open() {
    cashier = chance.pick(cashiers);
    cashierToken = tokenOf(cashier);
    movements = [];
    const body = { openingCash: drawer / 100 };
    shift = laptop ? { id: laptop.newId() } : await write('/admin/shifts', body);
    if (laptop) laptop.record({ type: 'open', ...stamp(), ...body });
    else assert.equal(shift.isOtherOpening, false);
  }

  function post(body) {
    if (!laptop) return write(`/admin/shifts/${shift.id}/movements`, body);
    const movement = { type: 'move', ...stamp(), ...body, id: laptop.newId() };
    laptop.record(movement);
    return movement;
  }

  async function move(kind, santim) {
    const { id } = await post({ kind, amount: santim / 100, note: 'Simulated' });
    movements.push({ id, kind, change: SIGNS[kind] * santim });
    if (kind === 'expense') expenses += santim;
    drawer += SIGNS[kind] * santim;
    counts.movements++;
  }

  await open();
  return {
    token: () => cashierToken(),
    stamp,
    sums: () => ({
      gain: drawer - FIRST_CASH,
      expenses,
      shortages: total(cashiers, (each) => each.shortages),
    }),
    goOffline: (device) => (laptop = device),

    async goOnline() {
      laptop = undefined;
      assert.equal((await ok(await cashierToken(), 'GET', '/admin/till')).shift.id, shift.id);
    },

    sell(stakes) {
      drawer += stakes;
      cashier.games++;
    },
    handOut: (santim) => (drawer -= santim),

    async moveCash() {
      if (movements.length === 0 || chance.below(3) > 0) {
        return move(chance.pick(Object.keys(SIGNS)), 1 + chance.below(300_00));
      }
      const { id, kind, change } = movements.pop();
      await post({ reverses: id });
      drawer -= change;
      if (kind === 'expense') expenses += change;
    },

    async handOver(endedGameIds = []) {
      if (drawer < 100_00) await move('added', 100_00 - drawer);
      const difference = chance.pick([0, 0, -1, -50_00, 12_34]);
      const counted = drawer + difference;
      const body = { countedCash: counted / 100 };
      const close = [shift.id, drawer / 100, difference / 100, undefined];
      if (laptop) laptop.record({ type: 'close', ...stamp(), ...body, endedGameIds });
      else assert.deepEqual(figuresOf(await write(`/admin/shifts/${shift.id}/close`, body)), close);
      closes.push(close);
      cashier.shortages += Math.max(0, -difference);
      drawer = counted;
      counts.closes++;
      await open();
    },

    /** No later void may have changed a close. */
    async check(ownerToken) {
      const get = (path) => ok(ownerToken, 'GET', path);
      for (const each of cashiers)
        await ok(await tokenOf(each)(), 'POST', '/admin/till/accept-games');
      assert.deepEqual((await get('/admin/shift-closes')).map(figuresOf).reverse(), closes);
      for (const close of closes) {
        const sheet = await get(`/admin/shifts/${close[0]}`);
        assert.deepEqual([...figuresOf(sheet), sheet.isOtherOpening], [...close, false]);
      }
      assert.equal((await get('/admin/till')).shift.expectedCash, drawer / 100);
      const report = await get('/admin/cashier-report?startDate=2020-01-01');
      assert.deepEqual(
        report.cashiers
          .filter((row) => row.cashier)
          .map(({ id, games, shortages }) => [id, games, shortages])
          .sort(),
        cashiers.map(({ id, games, shortages }) => [id, games, shortages / 100]).sort(),
      );
    },
  };
}
