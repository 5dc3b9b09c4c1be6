import { packBalls } from '@bingo-hall/mock-server/db/packed-balls';
import { ballLabel, builtInDeck } from '@bingo-hall/shared/cards';
import { DEFAULT_RULES, GAME_KINDS, KINDS } from '@bingo-hall/shared/games';
import { patternNamed } from '@bingo-hall/shared/patterns';
import { planGame, settleGame } from '@bingo-hall/shared/plan';
import { expect, it } from 'vitest';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
const CARDS = [9, 3, 41, 7, 20];

async function hallWithPools() {
  const hall = await api.newHall();
  await hall.setJackpot(true, 0.25);
  const owner = await hall.gate('bonuses');
  await owner.post('/bonus/create', {
    name: 'pool',
    triggerType: 'bonus-pool',
    bonusType: 'fixed',
    bonusValue: 0,
    bonusPool: 5000,
    minBonusAmount: 10,
    maxBonusAmount: 500,
    startDateTime: '2020-01-01T00:00',
    endDateTime: '2099-01-01T00:00',
  });
  await hall.start();
  return hall;
}

/** Only the seed and the bonuses' ids are read from the database. The rest is what setup is told. */
async function planWithoutServer(hall, order) {
  const next = await hall.get('/game/next');
  const { next_seed: serverSeed } = await api.db
    .selectFrom('halls')
    .select('next_seed')
    .where('account_id', '=', hall.id)
    .executeTakeFirst();
  const [{ id }] = await rowsOf('bonuses', 'hall_id', hall.id);
  const terms = {
    deck: builtInDeck(),
    commissionRate: next.commissionRate * 10_000,
    rules: DEFAULT_RULES,
    jackpot: { isEnabled: true, rate: 2500, pool: (await hall.pool()) * 100 },
    isJackpotHeld: false,
    isFreeGameDue: false,
    bonuses: next.bonuses.map((offer) => ({ ...offer, id })),
    wallet: { balance: next.wallet * 100, mayOverdraw: false },
  };
  return planGame(order, terms, { serverSeed, clientSeed: 'lucky' }).plan;
}

function rowsOf(table, column, value) {
  return api.db.selectFrom(table).selectAll().where(column, '=', value).execute();
}

const CASES = GAME_KINDS.flatMap((kind) => [
  [kind, 'claimed'],
  [kind, 'unclaimed'],
]);

it.each(CASES)('with no server, a %s game that goes %s is as it is stored', async (kind, how) => {
  const hall = await hallWithPools();
  const betBirr = KINDS[kind].hasBetPerCard ? [10, 20, 30, 40, 50] : 30;
  const order = { kind, cards: CARDS, betBirr, patterns: [patternNamed('any')] };
  const plan = await planWithoutServer(hall, order);
  const at = api.clock.now.toISOString();
  const claims = how === 'claimed' ? [41, 3] : [];
  const events = [
    ...plan.balls.map((ball, index) => ({
      type: 'called',
      calls: index + 1,
      ball: ballLabel(ball),
      at,
    })),
    ...claims.map((card) => ({ type: 'checked', calls: 75, card, at })),
    { type: 'ended', calls: 75, at },
  ];
  const settlement = settleGame(plan, events);

  const game = await hall.start({
    gameType: kind,
    cardPaletteNumbers: CARDS,
    bettingAmount: betBirr,
    clientSeed: 'lucky',
  });
  await hall.end(game, { from: 0, events });

  const [stored] = await rowsOf('games', 'id', game.gameId);
  expect(stored).toMatchObject({
    balls: packBalls(plan.balls),
    house_cards: JSON.stringify(plan.houseCards),
    winning_card: plan.winningCard,
    winning_calls: plan.winningCalls,
    commission: plan.commission,
    prize: plan.prize,
    bonus: plan.bonus,
    bonus_awards: JSON.stringify(plan.awards),
    winners: JSON.stringify(settlement.winners),
    paid: settlement.paid,
    is_unclaimed: Number(settlement.isUnclaimed),
  });
  expect(plan.bonus > 0).toBe(KINDS[kind].canCarryBonus);

  const entries = await rowsOf('ledger_entries', 'game_id', game.gameId);
  const moved = entries
    .filter(({ purpose }) => purpose !== 'till' && purpose !== 'commission')
    .map(({ reason, amount }) => `${reason} ${amount}`);
  const expected = [
    ...plan.movements,
    { reason: 'bonus-return', change: settlement.givenBack.bonus },
    { reason: 'jackpot-return', change: settlement.givenBack.jackpot },
  ]
    .filter(({ change }) => change !== 0)
    .map(({ reason, change }) => `${reason} ${change}`);
  expect(moved.sort()).toEqual(expected.sort());
});
