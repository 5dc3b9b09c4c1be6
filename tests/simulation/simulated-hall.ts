import assert from 'node:assert/strict';
import { PASSCODE, PASSWORD } from '../support/server-process';
import { CreditCostModel } from './earnings-model';
import { cashOf, dayOf, figuresOf, HallModel, lineCalls, sumOf, total } from './hall-model';
import { keptSignIn, SIGN_IN_LIFE_MS } from './sign-ins';
import { callBalls } from './simulated-calls';
import { newOutages, OUTAGE_KINDS } from './simulated-outages';
import { checkHallStatements } from './simulated-statements';
import { openTill } from './simulated-till';

const KINDS = 'regular regular fast slow strategic-six-call house jackpot multiplierBingo'.split(
  ' ',
);
const STEPS_FOR_EACH_OUTAGE = 12;
const MOST_UNENDED_WINS = 20;
/** Of one top-up after another, in Birr. */
const PRICES = [1100, 1777.25, 1500, 0, 2310.5];
const ALWAYS = { startDateTime: '2020-01-01T00:00', endDateTime: '2099-01-01T00:00' };
const BONUSES = [
  {
    name: 'third',
    triggerType: 'games-count',
    triggerValue: 3,
    bonusType: 'percentage',
    bonusValue: 7.5,
  },
  {
    name: 'good day',
    triggerType: 'profit-threshold',
    triggerValue: 3000,
    bonusType: 'fixed',
    bonusValue: 9,
  },
  {
    name: 'pool',
    triggerType: 'bonus-pool',
    bonusType: 'fixed',
    bonusValue: 0,
    bonusPool: 90,
    minBonusAmount: 10,
    maxBonusAmount: 10,
  },
].map((bonus) => ({ ...bonus, ...ALWAYS }));

const TAX_RULES = [
  { base: 'prize', rate: 0.15, threshold: 500, inDays: 0 },
  { base: 'commission', rate: 0.0725, threshold: 0, inDays: 0 },
  { base: 'stakes', rate: 0.015, threshold: 1000, inDays: 1 },
  { base: 'prize', rate: 0.2, threshold: 100, inDays: 2 },
  { base: 'prize', rate: 0, threshold: 0, inDays: 20 },
];

/** The model of one hall, with the written rules of a void and of what its credit cost. */
class ModelWithVoids extends HallModel {
  credit = new CreditCostModel();

  start(sale, drawFromPool?) {
    const game = super.start(sale, drawFromPool);
    this.credit.charge(game);
    return game;
  }

  awardsOf(bonus, games?) {
    const claimed = this.voided.filter(({ winners }) => winners.length > 0);
    return super.awardsOf(bonus, games ?? [...this.games, ...claimed]);
  }

  makeVoid(game) {
    const [, ...later] = this.games.slice(this.games.indexOf(game));
    this.games.splice(this.games.indexOf(game), 1);
    this.voided.push(game);
    this.credit.charge(game, -1);
    if (game.kind !== 'jackpot') this.pool -= game.toPool;
    else if (game.winners.length > 0) return;
    else if (game.isOpen) this.pool += game.poolTaken - (game.owed ?? 0);
    else this.pool -= game.stakes - game.commission;

    // What the pool lacks is owed by the open jackpot games that took it.
    for (const holder of later.filter(({ isOpen }) => isOpen)) {
      const owed = Math.min(Math.max(0, -this.pool), holder.poolTaken - (holder.owed ?? 0));
      holder.owed = (holder.owed ?? 0) + owed;
      this.pool += owed;
    }
    this.pool = Math.max(0, this.pool);
  }
}

/** A hall that plays against the server and the model at once. Amounts in the model are santim. */
export async function openHall({
  send,
  chance,
  clock,
  reseller,
  superToken,
  username,
  counts,
  gamesAStep,
}) {
  const ok = async (...request) => {
    const { status, body } = await send(...request);
    assert.equal(status, 200, `${request[2]}: ${body.message}`);
    return body;
  };
  const since = clock.now();
  const account = { username, password: PASSWORD };
  const { id, transactionId } = await ok(
    await reseller.token(),
    'POST',
    '/admin/canine/secure/register',
    {
      ...account,
      ownerPasscode: PASSCODE,
      initialWallet: 1500,
      pricePaid: 200,
    },
  );
  reseller.wallet -= 150_000;
  const token = keptSignIn(
    clock,
    SIGN_IN_LIFE_MS.hall,
    async () => (await ok('', 'POST', '/admin/login', account, { hasOneAnswer: false })).token,
  );
  const gate = async (feature, as?) =>
    (
      await ok(
        as ?? (await token()),
        'POST',
        '/admin/gate',
        { feature, username, passcode: PASSCODE },
        { hasOneAnswer: false },
      )
    ).token;

  const model = Object.assign(new ModelWithVoids(), { bonuses: BONUSES, jackpotPercent: 25 });
  const owner = await gate('bonuses');
  const deck = await ok(await token(), 'GET', '/card/getCards');
  for (const bonus of BONUSES) await ok(owner, 'POST', '/bonus/create', bonus);
  await ok(await token(), 'POST', '/admin/update-jackpot-settings', {
    jackpotEnabled: true,
    jackpotContributionRate: 0.25,
  });
  const settingsToken = await gate('settings');
  await ok(settingsToken, 'PUT', '/admin/hall-rules', { requiresCashier: true });
  for (const { inDays, ...terms } of TAX_RULES) {
    const rule = { ...terms, from: dayOf(new Date(clock.now() + inDays * 86_400_000)) };
    await ok(settingsToken, 'POST', '/admin/tax-rules', rule);
    model.taxRules.push(rule);
  }
  const till = await openTill({ ok, chance, clock, token, settingsToken, counts });
  const transactions = [transactionId];
  let isJackpotHeld = false;

  function notePurchase(santim, paid) {
    model.credit.buy(santim, paid);
    reseller.received += paid;
  }
  notePurchase(1500_00, 200_00);

  /** The reseller's wallet is shared with its other halls, so only the server can say that it is short. */
  function paidByReseller({ status, body }, santim) {
    if (status !== 200) assert.match(body.message, /Insufficient funds/);
    else [hall.wallet, reseller.wallet] = [hall.wallet + santim, reseller.wallet - santim];
    counts[status === 200 ? 'paid' : 'refused']++;
    return status === 200;
  }

  async function topUp() {
    const amount = 10_000 + chance.below(100) / 4;
    const pricePaid = PRICES[transactions.length % PRICES.length];
    const body = { amount, pricePaid, username: reseller.username, password: PASSWORD };
    const answer = await send(
      await reseller.token(),
      'PUT',
      `/admin/arif/offense/${id}/update/wallet`,
      body,
    );
    if (!paidByReseller(answer, amount * 100)) return;
    transactions.push(answer.body.transaction.id);
    notePurchase(amount * 100, pricePaid * 100);
  }

  async function changeRate(percent) {
    const path = `/admin/${id}/commission-rate`;
    const body = { commissionRate: percent / 100 };
    await ok(await superToken(), 'PUT', path, body, { hasOneAnswer: false, mayLinger: false });
    model.percent = percent;
    counts.rateChanges++;
  }

  function newSale(asked = chance.pick(KINDS)) {
    const kind = asked === 'jackpot' && model.pool < 100 ? 'regular' : asked;
    const first = chance.below(80);
    const bet = 10 + chance.below(400);
    const cards = Array.from({ length: 3 + chance.below(12) }, (_, index) => first + index + 1);
    const bets = cards.map(() => (kind === 'multiplierBingo' ? 10 + chance.below(90) : bet));
    const body = {
      gameType: kind,
      cardPaletteNumbers: cards,
      bettingAmount: kind === 'multiplierBingo' ? bets : bet,
    };
    return { kind, cards, bets, body };
  }

  const canAfford = ({ bets }) => total(bets, (bet) => bet * model.percent) <= hall.wallet;

  /** Has the server start a game. No cash has reached the till yet. */
  async function start(sale, key?) {
    const { kind, cards, bets, body } = sale;
    const cashierToken = await till.token();
    const caller =
      kind === 'jackpot' && isJackpotHeld ? await gate('settings', cashierToken) : cashierToken;
    const isAffordable = canAfford(sale);
    // A refusal uses up no key, so a copy that came after the top-up would rightly start a game.
    const { status, body: answer } = await send(caller, 'POST', '/game/start', body, {
      mayLinger: isAffordable,
      key,
    });
    if (!isAffordable) {
      assert.deepEqual([status, answer.message], [400, 'Insufficient balance in wallet']);
      return undefined;
    }

    assert.equal(status, 200, answer.message);
    const { houseWin, winningCalls: length } = answer;
    const game = model.start(
      { kind, cards, bets, houseWin, length, at: new Date(answer.createdAt) },
      (_, least) => least,
    );
    assert.deepEqual(
      [answer.payoutToWinner, answer.gameNumber],
      [game.prize / 100, model.games.length + model.voided.length],
    );
    hall.wallet -= game.commission;
    if (kind === 'jackpot') isJackpotHeld = false;
    counts[kind] = (counts[kind] ?? 0) + 1;
    return Object.assign(game, { id: answer.gameId, balls: answer.calledNumbers });
  }

  /** The first call at which a player has a line, and the cards that have one then. */
  function firstLineOf(game) {
    const dueOf = (card) => Math.min(...lineCalls(deck[card - 1], game.balls));
    const calls = Math.min(...game.cards.map(dueOf));
    return { calls, cards: game.cards.filter((card) => dueOf(card) === calls) };
  }

  async function claim(game) {
    const { calls, cards } = firstLineOf(game);
    for (const card of cards) {
      const path = `/game/isWinner/${game.id}/${card}`;
      const body = { calledNumbers: game.balls.slice(0, calls) };
      assert.equal((await ok(await till.token(), 'POST', path, body)).isWinner, !game.houseWin);
    }
    model.win(game, game.houseWin ? [] : cards, calls);
    till.handOut(cashOf(game));
  }

  function noteEnd(game) {
    model.end(game);
    game.endedInShift = till.stamp().shiftId;
    if (game.kind === 'jackpot' && game.isUnclaimed) isJackpotHeld = true;
  }

  async function end(game) {
    await ok(await till.token(), 'POST', `/game/${game.id}/end`);
    noteEnd(game);
  }

  const unendedWins = () => model.games.filter((game) => game.isOpen && game.winners.length > 0);

  async function handOver() {
    for (const game of unendedWins()) await end(game);
    await till.handOver();
  }

  async function play(kind?) {
    const game = await start(newSale(kind));
    if (!game) return topUp();
    till.sell(game.stakes);
    if (chance.below(5) > 0) {
      // A program on the base API sends no balls. Calling stops when the house wins.
      const calls = game.houseWin ? game.length : firstLineOf(game).calls;
      if (chance.below(4) > 0)
        await callBalls({ ok, token: await till.token(), clock }, game, calls);
      await claim(game);
    }
    if (chance.below(8) > 0) await end(game);
  }

  async function playSome() {
    for (let game = 0; game < gamesAStep; game++) await play();
    // An offline close names at most 100 such games, and no real hall leaves so many.
    for (const game of unendedWins().slice(MOST_UNENDED_WINS)) await end(game);
  }

  function noteVoid(game) {
    model.makeVoid(game);
    if (game.kind === 'jackpot' && game.isOpen && game.winners.length === 0) isJackpotHeld = true;
  }

  async function makeVoid(game = chance.pick(model.games.slice(-4))) {
    const request = await ok(await till.token(), 'POST', `/game/${game.id}/void-request`, {
      reason: 'Simulated',
    });
    // The players of a game with no result get their stakes back when the void is asked for.
    const isOfThisShift = game.isOpen || game.endedInShift === till.stamp().shiftId;
    if (!game.isAsked && game.wonAt === undefined && isOfThisShift) till.handOut(game.stakes);
    game.isAsked = true;
    const path = `/admin/requests/${request.id}/grant`;
    const answer = await send(await reseller.token(), 'POST', path, { password: PASSWORD });
    if (!paidByReseller(answer, game.commission)) return;
    noteVoid(game);
    counts.voids++;
  }

  const hall = {
    ...{ wallet: 150_000, model, till, gate, topUp, changeRate, newSale, canAfford },
    ...{ startUnseen: start, firstLineOf, unendedWins, noteEnd, noteVoid, makeVoid },
  };
  const outages = newOutages({ hall, send, ok, chance, clock, counts });
  /** The first steps play every kind of game and of outage, and the rest are left to chance. */
  const firstSteps = [
    ...KINDS.map((kind) => () => play(kind)),
    ...OUTAGE_KINDS.map((kind) => () => outages.playThrough(kind)),
  ];

  return {
    step() {
      if (firstSteps.length > 0) return firstSteps.shift()();
      if (model.games.length === 0) return play();
      if (chance.below(STEPS_FOR_EACH_OUTAGE) === 0) return outages.playThrough();
      return ([topUp, makeVoid, till.moveCash, handOver][chance.below(9)] ?? playSome)();
    },

    async check() {
      await handOver();
      const ownerToken = await gate('settings');
      await till.check(ownerToken);
      const get = (path, as = ownerToken) => ok(as, 'GET', path);
      await outages.check(ownerToken);
      const { total: totals, days } = await get('/admin/daily-totals');
      for (const row of [totals, ...days]) {
        const games = model.games.filter(({ day }) => row === totals || day === row.date);
        for (const figure of Object.keys(figuresOf([...model.games, ...model.voided][0]))) {
          const what = `${username}, ${row.date ?? 'all days'}: ${figure}`;
          assert.equal(row[figure] + 0, sumOf(games, figure) / 100, what);
        }
      }
      const stats = await get('/admin/stats');
      const jackpot = await get('/admin/jackpot-info');
      assert.deepEqual([stats.wallet, jackpot.jackpotPool], [hall.wallet / 100, model.pool / 100]);
      const pool = (await get('/bonus/list', await gate('bonuses'))).find(
        ({ name }) => name === 'pool',
      );
      assert.equal(pool.remainingBonusPool, model.poolLeft(BONUSES[2]) / 100);

      await checkHallStatements({ get, model, till: till.sums(), since, now: clock.now(), counts });

      // Every answered write is there, exactly once, and nothing else is.
      const listed = [];
      for (let page = 1, pages = 1; page <= pages; page++) {
        const { games, totalPages } = await get(`/admin/myGames?page=${page}`);
        listed.push(...games.map((game) => `${game.id} ${game.status}`));
        pages = totalPages;
      }
      const played = model.games.map(
        (game) => `${game.id} ${game.isOpen ? 'pending' : 'finished'}`,
      );
      assert.deepEqual(
        listed.sort(),
        [...played, ...model.voided.map((game) => `${game.id} void`)].sort(),
      );
      const received = await get(
        `/admin/transactions?filter={"adminId":"${id}"}`,
        await reseller.token(),
      );
      assert.deepEqual(received.map((each) => each.id).sort(), transactions.toSorted());
    },
  };
}
