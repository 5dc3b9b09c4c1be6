import assert from 'node:assert/strict';
import { cashOf, total } from './hall-model';
import { ReserveModel } from './reserve-model';
import { newLaptop } from './simulated-laptop';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const RESERVE_SIZE = 2500_00;
const PERCENTS = [20, 25, 30, 35];

/** How much a hall does in each kind of outage, and the longest pause before each thing. */
const OUTAGES = {
  minutes: { actions: 4, pauseMs: 3 * MINUTE },
  days: { actions: 14, pauseMs: 10 * HOUR },
  pastExpiry: { actions: 3, pauseMs: 12 * HOUR },
};

export const OUTAGE_KINDS = Object.keys(OUTAGES);

/** What a hall does from the moment its line drops until its laptop has delivered and renewed. */
export function newOutages({ hall, send, ok, chance, clock, counts }) {
  const { model, till } = hall;
  const laptop = newLaptop({ ok, chance, clock, counts });
  const reserve = new ReserveModel(RESERVE_SIZE);
  /** What has to wait for the line. */
  const waiting = [];
  let isKept = false;
  let leapMs = 0;

  /** The wallet's paying for a game would show as more funds than the model's. */
  function compare({ funded, remaining, hold }) {
    const expected = [reserve.funded / 100, reserve.remaining / 100, null];
    assert.deepEqual([funded, remaining, hold], expected);
  }

  async function renew({ isHeard = true } = {}) {
    const answer = isKept
      ? await laptop.renew(await till.token(), { isHeard })
      : await laptop.keep(await hall.gate('settings', await till.token()), RESERVE_SIZE);
    isKept = true;
    hall.wallet -= reserve.refill(hall.wallet);
    compare(answer);
    if (!isHeard) return void counts.lostRenewals++;
    reserve.tellLaptop(model.percent, Date.parse(answer.renewedAt));
    leapMs = 0;
  }

  /** Where the server's clock cannot be moved, the laptop's own leaps instead. */
  async function passExpiry() {
    const ms = 72 * HOUR + chance.below(48 * HOUR);
    if (clock.advance) return clock.advance(ms);
    laptop.setClockAhead(ms);
    leapMs = ms;
  }

  const stakesOf = ({ bets }) => total(bets, (bet) => bet * 100);
  const refusalOf = (sale) => reserve.refusalOf(stakesOf(sale), clock.now() + leapMs);
  const withoutJackpot = (sale) =>
    sale.kind === 'jackpot'
      ? { ...sale, kind: 'regular', body: { ...sale.body, gameType: 'regular' } }
      : sale;

  function start(sale, replacesKey?) {
    const { refusal, gameId, startedAt, plan, balls } = laptop.start(
      sale.body,
      till.stamp(),
      replacesKey,
    );
    assert.equal(refusal, refusalOf(sale));
    if (refusal) return void counts[refusal === 'expired' ? 'refusedExpired' : 'refusedSpent']++;
    if (clock.advance) assert.equal(Date.parse(startedAt), clock.now());

    const game = model.start({
      ...{ ...sale, at: new Date(startedAt), houseWin: plan.houseWin, length: plan.winningCalls },
      ...{ isOffline: true, percent: reserve.known.percent },
    });
    assert.deepEqual([plan.commission, plan.prize], [game.commission, game.prize]);
    reserve.spent += game.commission;
    till.sell(game.stakes);
    counts.offlineGames++;
    return Object.assign(game, { id: gameId, balls });
  }

  function end(game, calls, cards) {
    laptop.end(game.id, game.balls.slice(0, calls), cards, till.stamp());
    hall.noteEnd(game);
  }

  function playOut(game) {
    const { calls, cards } = hall.firstLineOf(game);
    model.win(game, game.houseWin ? [] : cards, calls);
    till.handOut(cashOf(game));
    end(game, calls, cards);
  }

  function wrongSetup(game) {
    end(game, chance.below(3), []);
    laptop.record({ type: 'void', ...till.stamp(), gameId: game.id, reason: 'Simulated' });
    till.handOut(game.stakes);
    game.isAsked = true;
    waiting.push(() => hall.makeVoid(game));
    counts.offlineWrongSetups++;
  }

  function play(sale = withoutJackpot(hall.newSale()), replacesKey?) {
    const game = start(sale, replacesKey);
    if (!game) return;
    const leaveOpen = () => undefined;
    const endUnclaimed = () => end(game, chance.below(3), []);
    ([wrongSetup, wrongSetup, leaveOpen, endUnclaimed][chance.below(10)] ?? playOut)(game);
  }

  /** A game that was left open, perhaps by the shift before. */
  function playOpenGame() {
    const game = model.games.findLast((each) => each.isOffline && each.isOpen && !each.isAsked);
    return game ? playOut(game) : play();
  }

  function handOver() {
    const won = hall.unendedWins();
    for (const game of won) {
      hall.noteEnd(game);
      waiting.push(async () => ok(await till.token(), 'POST', `/game/${game.id}/end`));
    }
    counts.offlineCloses++;
    return till.handOver(won.map(({ id }) => id));
  }

  /** The line drops under a start, and the cashier goes on offline. */
  async function loseStart() {
    const sale = hall.newSale();
    const isSameSale = chance.below(3) > 0;
    const played = withoutJackpot(isSameSale ? sale : hall.newSale());
    if (refusalOf(played) || !hall.canAfford(sale)) return;
    const key = `lost ${laptop.newId()}`;
    const unseen = chance.below(3) > 0 ? await hall.startUnseen(sale, key) : undefined;

    if (!unseen) {
      waiting.push(async () => {
        const late = await send(await till.token(), 'POST', '/game/start', sale.body, { key });
        assert.equal(late.status, 409);
      });
    } else if (String([played.cards, played.bets]) === String([sale.cards, sale.bets])) {
      hall.noteVoid(unseen);
      waiting.unshift(() => (hall.wallet += unseen.commission));
      counts.cancelledStarts++;
    } else {
      // It is the cashier's game until the reseller has judged it, and it moved no cash.
      till.sell(0);
      unseen.isAsked = true;
      waiting.push(() => hall.makeVoid(unseen));
    }
    counts.lostStarts++;
    play(played, key);
  }

  async function reconnect() {
    compare(await laptop.deliver());
    await till.goOnline();
    for (const finish of waiting.splice(0)) await finish();
    await renew();
  }

  return {
    async playThrough(kind = chance.pick(OUTAGE_KINDS)) {
      const { actions, pauseMs } = OUTAGES[kind];
      if (hall.wallet < RESERVE_SIZE) await hall.topUp();
      await renew();
      if (chance.below(4) === 0) {
        await hall.topUp();
        await hall.changeRate(chance.pick(PERCENTS));
        await renew({ isHeard: false });
      }
      if (chance.below(3) > 0) await loseStart();
      till.goOffline(laptop);
      if (chance.below(3) === 0) await hall.changeRate(chance.pick(PERCENTS));

      for (let done = 0; done < actions; done++) {
        const ms = clock.advance ? chance.below(pauseMs) : 0;
        await clock.advance?.(ms);
        laptop.readTime(Math.min(ms, 5 * MINUTE));
        await ([till.moveCash, handOver, playOpenGame][chance.below(9)] ?? play)();
      }
      if (kind === 'pastExpiry') {
        await passExpiry();
        play();
        await handOver();
      }
      await reconnect();
      counts[`outages: ${kind}`]++;
    },

    async check(ownerToken) {
      const [kept] = await ok(ownerToken, 'GET', '/admin/reserve');
      assert.equal(Boolean(kept), isKept);
      if (!kept) return;
      compare(kept);
      assert.deepEqual(kept.refused, []);
    },
  };
}
