import assert from 'node:assert/strict';
import { PASSCODE, PASSWORD } from '../support/server-process';
import { figuresOf, HallModel, lineCalls, sumOf, total } from './hall-model';
import { openTill, prizesOf } from './simulated-till';

const KINDS = 'regular regular fast slow strategic-six-call house jackpot multiplierBingo'.split(
  ' ',
);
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

/** The model of one hall, with the written rules of a void. */
class ModelWithVoids extends HallModel {
  awardsOf(bonus, games?) {
    const claimed = this.voided.filter(({ winners }) => winners.length > 0);
    return super.awardsOf(bonus, games ?? [...this.games, ...claimed]);
  }

  makeVoid(game) {
    const [, ...later] = this.games.slice(this.games.indexOf(game));
    this.games.splice(this.games.indexOf(game), 1);
    this.voided.push(game);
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
export async function openHall({ send, chance, reseller, username, counts }) {
  const ok = async (...request) => {
    const { status, body } = await send(...request);
    assert.equal(status, 200, `${request[2]}: ${body.message}`);
    return body;
  };
  const account = { username, password: PASSWORD };
  const { id, transactionId } = await ok(reseller.token, 'POST', '/admin/canine/secure/register', {
    ...account,
    ownerPasscode: PASSCODE,
    initialWallet: 1500,
  });
  reseller.wallet -= 150_000;
  const { token } = await ok('', 'POST', '/admin/login', account, { hasOneAnswer: false });
  const gate = async (feature, as = token) =>
    (
      await ok(
        as,
        'POST',
        '/admin/gate',
        { feature, username, passcode: PASSCODE },
        { hasOneAnswer: false },
      )
    ).token;

  const model = Object.assign(new ModelWithVoids(), { bonuses: BONUSES, jackpotPercent: 25 });
  const owner = await gate('bonuses');
  const deck = await ok(token, 'GET', '/card/getCards');
  for (const bonus of BONUSES) await ok(owner, 'POST', '/bonus/create', bonus);
  await ok(token, 'POST', '/admin/update-jackpot-settings', {
    jackpotEnabled: true,
    jackpotContributionRate: 0.25,
  });
  const settingsToken = await gate('settings');
  await ok(settingsToken, 'PUT', '/admin/hall-rules', { requiresCashier: true });
  const till = await openTill({ ok, chance, token, settingsToken, counts });
  const transactions = [transactionId];
  let wallet = 150_000;
  let isJackpotHeld = false;
  let handOvers = 0;

  /** The reseller's wallet is shared with its other halls, so only the server can say that it is short. */
  function paidByReseller({ status, body }, santim) {
    if (status !== 200) assert.match(body.message, /Insufficient funds/);
    else [wallet, reseller.wallet] = [wallet + santim, reseller.wallet - santim];
    counts[status === 200 ? 'paid' : 'refused']++;
    return status === 200;
  }

  async function topUp() {
    const amount = 10_000 + chance.below(100) / 4;
    const body = { amount, username: reseller.username, password: PASSWORD };
    const answer = await send(
      reseller.token,
      'PUT',
      `/admin/arif/offense/${id}/update/wallet`,
      body,
    );
    if (paidByReseller(answer, amount * 100)) transactions.push(answer.body.transaction.id);
  }

  async function start(asked) {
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
    const caller =
      kind === 'jackpot' && isJackpotHeld ? await gate('settings', till.token()) : till.token();
    const isAffordable = total(bets, (each) => each * 20) <= wallet;
    // A refusal uses up no key, so a copy that came after the top-up would rightly start a game.
    const { status, body: answer } = await send(caller, 'POST', '/game/start', body, {
      mayLinger: isAffordable,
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
    wallet -= game.commission;
    till.sell(game.stakes);
    if (kind === 'jackpot') isJackpotHeld = false;
    counts[kind] = (counts[kind] ?? 0) + 1;
    return Object.assign(game, { id: answer.gameId, balls: answer.calledNumbers });
  }

  async function claim(game) {
    const dueOf = (card) => Math.min(...lineCalls(deck[card - 1], game.balls));
    const calls = Math.min(...game.cards.map(dueOf));
    const due = game.cards.filter((card) => dueOf(card) === calls);
    for (const card of due) {
      const { isWinner } = await ok(till.token(), 'POST', `/game/isWinner/${game.id}/${card}`, {
        calledNumbers: game.balls.slice(0, calls),
      });
      assert.equal(isWinner, !game.houseWin);
    }
    model.win(game, game.houseWin ? [] : due, calls);
    till.handOut(prizesOf(game));
  }

  async function end(game) {
    await ok(till.token(), 'POST', `/game/${game.id}/end`);
    model.end(game);
    game.endedInShift = handOvers;
    if (game.kind === 'jackpot' && game.isUnclaimed) isJackpotHeld = true;
  }

  async function handOver() {
    for (const game of model.games) if (game.isOpen && game.winners.length > 0) await end(game);
    await till.handOver();
    handOvers++;
  }

  async function play(kind) {
    const game = await start(kind);
    if (!game) return topUp();
    if (chance.below(5) > 0) await claim(game);
    if (chance.below(8) > 0) await end(game);
  }

  async function makeVoid() {
    const game = chance.pick(model.games.slice(-4));
    const request = await ok(till.token(), 'POST', `/game/${game.id}/void-request`, {
      reason: 'Simulated',
    });
    // The players of a game that nobody won get their stakes back when the void is asked for.
    const isOfThisShift = game.isOpen || game.endedInShift === handOvers;
    if (!game.isAsked && game.winners.length === 0 && isOfThisShift) till.handOut(game.stakes);
    game.isAsked = true;
    const answer = await send(reseller.token, 'POST', `/admin/requests/${request.id}/grant`, {
      password: PASSWORD,
    });
    if (!paidByReseller(answer, game.commission)) return;
    model.makeVoid(game);
    if (game.kind === 'jackpot' && game.isOpen && game.winners.length === 0) isJackpotHeld = true;
    counts.voids++;
  }

  let steps = 0;
  return {
    /** The first steps play every kind, and the rest are left to chance. */
    step() {
      const action = steps < KINDS.length || model.games.length === 0 ? -1 : chance.below(9);
      const kind = KINDS[steps++] ?? chance.pick(KINDS);
      return [topUp, makeVoid, till.moveCash, handOver][action]?.() ?? play(kind);
    },

    async check() {
      await handOver();
      const ownerToken = await gate('settings');
      await till.check(ownerToken);
      const get = (path, as = ownerToken) => ok(as, 'GET', path);
      const { total: totals } = await get('/admin/daily-totals');
      for (const figure of Object.keys(figuresOf([...model.games, ...model.voided][0]))) {
        assert.equal(
          totals[figure] + 0,
          sumOf(model.games, figure) / 100,
          `${username}: ${figure}`,
        );
      }
      const stats = await get('/admin/stats');
      const jackpot = await get('/admin/jackpot-info');
      assert.deepEqual([stats.wallet, jackpot.jackpotPool], [wallet / 100, model.pool / 100]);
      const pool = (await get('/bonus/list', await gate('bonuses'))).find(
        ({ name }) => name === 'pool',
      );
      assert.equal(pool.remainingBonusPool, model.poolLeft(BONUSES[2]) / 100);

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
      const received = await get(`/admin/transactions?filter={"adminId":"${id}"}`, reseller.token);
      assert.deepEqual(received.map((each) => each.id).sort(), transactions.toSorted());
    },
  };
}
