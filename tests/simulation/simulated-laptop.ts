import assert from 'node:assert/strict';
import { ballLabel, cardFromWire } from '@bingo-hall/shared/cards';
import { patternNamed } from '@bingo-hall/shared/patterns';
import { isExpired, planOfflineGame, readClock, renewedClock } from '@bingo-hall/shared/reserve';

const LONGEST_BATCH = 8;

/**
 * An honest device with a reserve, built on the code that the caller uses. It knows only what the
 * server's answers have told it. Amounts are santim.
 */
export function newLaptop({ ok, chance, clock, counts }) {
  const hex = (length: number) =>
    Array.from({ length }, () => chance.below(16).toString(16)).join('');
  const secret = hex(64);
  const log = [];
  let skew = (chance.below(2001) - 1000) * 3_600_000;
  let [sequence, spent, delivered] = [0, 0, 0];
  let path, funded, terms, deviceClock;

  function hear(answer) {
    const [renewedAt, serverTime] = [answer.renewedAt, answer.serverTime].map(Date.parse);
    path = `/admin/reserve/${answer.id}`;
    funded = Math.round(answer.funded * 100);
    terms = answer.terms ?? terms;
    deviceClock = renewedClock(renewedAt, serverTime, clock.now() + skew);
  }

  function readTime(playedMs = 0) {
    deviceClock = readClock(deviceClock, clock.now() + skew, playedMs);
    return new Date(deviceClock.readAt).toISOString();
  }

  const newId = () => `${hex(8)}-${hex(4)}-4${hex(3)}-8${hex(3)}-${hex(12)}`;
  const record = (item) => log.push({ ...item, at: readTime() });
  // A late copy would refill the reserve at a moment that the model cannot know.
  const REFILLS = { hasOneAnswer: false, mayLinger: false };

  return {
    newId,
    record,
    readTime,
    setClockAhead: (ms: number) => (skew += ms),

    async keep(gateToken, size) {
      const body = { deviceId: 'laptop', amount: size / 100, secret };
      const answer = await ok(gateToken, 'POST', '/admin/reserve', body, REFILLS);
      hear(answer);
      return answer;
    },

    async renew(token, { isHeard = true } = {}) {
      const answer = await ok(
        token,
        'POST',
        `${path}/renew`,
        { secret, termsId: terms.id },
        REFILLS,
      );
      if (isHeard) hear(answer);
      return answer;
    },

    /** Gives the game, or the reason why there is none. */
    start(sale, stamp, replacesKey?) {
      const startedAt = readTime();
      if (isExpired(deviceClock)) return { refusal: 'expired' };
      const serverSeed = hex(64);
      const { plan, refusal } = planOfflineGame(
        {
          ...{ kind: sale.gameType, cards: sale.cardPaletteNumbers, betBirr: sale.bettingAmount },
          patterns: [patternNamed('any')],
        },
        {
          rules: terms.rules,
          commissionRate: Math.round(terms.commissionRate * 10_000),
          deck: terms.cards.map(cardFromWire),
        },
        { serverSeed, clientSeed: '' },
        funded - spent,
      );
      if (refusal) return { refusal: refusal.code };

      const gameId = newId();
      spent += plan.commission;
      log.push({
        ...{ type: 'game', ...sale, ...stamp, sequence: ++sequence, termsId: terms.id },
        ...{ gameId, startedAt, serverSeed, replacesKey },
      });
      return { gameId, startedAt, plan, balls: plan.balls.map(ballLabel) };
    },

    /** The balls that were called, and then the cards that were checked. */
    end(gameId, balls, cards, stamp) {
      const at = readTime();
      const events = [
        ...balls.map((ball, index) => ({ type: 'called', ball, calls: index + 1, at })),
        ...cards.map((card) => ({ type: 'checked', card, calls: balls.length, at })),
      ];
      record({ type: 'end', ...stamp, gameId, events });
    },

    /** Now and then it starts too far back, as a phone with an old file does. Gives the last answer. */
    async deliver() {
      let from = chance.below(4) === 0 ? Math.max(0, delivered - chance.below(12)) : delivered;
      let answer;
      do {
        const items = log.slice(from, from + 1 + chance.below(LONGEST_BATCH));
        const body = { secret, from, items };
        answer = await ok('', 'POST', `${path}/batch`, body, { hasOneAnswer: false });
        assert.equal(answer.refusedCount, 0, `Refused among ${JSON.stringify(items)}`);
        from += items.length;
        counts.batches++;
      } while (from < log.length);
      delivered = log.length;
      assert.deepEqual([answer.delivered, answer.lastSequence], [delivered, sequence]);
      return answer;
    },
  };
}
