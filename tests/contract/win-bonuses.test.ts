import { auditBooks } from '@bingo-hall/mock-server/features/books/audit-books';
import { cardFromWire, parseBall } from '@bingo-hall/shared/cards';
import { judge, patternNamed } from '@bingo-hall/shared/patterns';
import { afterAll, expect, it } from 'vitest';
import { newReseller } from '../support/network';
import { bonusBody, expectRefusal, totalsOf } from '../support/office';
import { newCashier } from '../support/people';
import { PASSWORD } from '../support/server-process';
import { startTestApi } from '../support/test-api';

const api = await startTestApi();
const deck = (await api.as().get('/card/getCards')).map(cardFromWire);

afterAll(async () => expect(await auditBooks(api.db)).toEqual([]));

async function hallWith(changes, hall?) {
  hall ??= await api.newHall();
  const owner = await hall.gate('bonuses');
  const { id } = await owner.post('/bonus/create', bonusBody(changes));
  const bonus = async () => (await owner.get('/bonus/list')).find((each) => each.id === id);
  return { hall, owner, id, bonus };
}

/** The call at which a card of a game first has a pattern. */
function callOf(game, card, pattern) {
  const { face } = deck.find(({ number }) => number === card);
  return judge(face, [patternNamed(pattern)], game.calledNumbers.map(parseBall)).completedAtCall;
}

it('is announced apart from the prize, and joins it at End', async () => {
  const { hall, id, bonus } = await hallWith({ winWithinCalls: '70' });
  expect(await hall.get('/game/next')).toMatchObject({
    bonuses: [],
    winOffers: [{ bonusValue: 50, withinCalls: 70 }],
  });
  const game = await hall.start();
  expect(game).toMatchObject({ payoutToWinner: 160, totalBonusAmount: 0 });
  expect(game.winBonuses).toEqual([{ id, amount: 50, withinCalls: 70 }]);

  const paid = [{ card: game.winningCard, amount: 210 }];
  expect((await hall.claim(game, game.winningCard, 70)).winners).toEqual(paid);
  expect((await totalsOf(hall)).totalBonus).toBe(0);
  expect(await hall.end(game)).toMatchObject({ payoutToWinner: 210, winners: paid });
  // Neither a second End nor a later claim adds it again.
  await hall.claim(game, game.winningCard, 71);
  expect(await hall.end(game)).toMatchObject({ payoutToWinner: 210, winners: paid });
  expect(await totalsOf(hall)).toMatchObject({ totalBonus: 50, netProfit: -10 });
  expect(await hall.lastGame()).toMatchObject({
    ...{ baseAmount: 160, totalBonusAmount: 50, paid: 210 },
    appliedBonuses: [{ name: 'Test bonus', bonusAmount: 50 }],
  });
  expect((await bonus()).distributedCount).toBe(1);
});

it('goes by the call of the claim, and is held against its limit and pool meanwhile', async () => {
  const pool = {
    triggerType: 'bonus-pool',
    bonusPool: 100,
    minBonusAmount: 30,
    maxBonusAmount: 30,
  };
  const { hall, bonus } = await hallWith({ ...pool, winWithinCalls: 70, dailyBonusLimit: 1 });
  const game = await hall.start();
  expect(await bonus()).toMatchObject({ distributedCount: 1, remainingBonusPool: 70 });
  expect(await hall.start({ bettingAmount: 10 })).not.toHaveProperty('winBonuses');

  await hall.claim(game, game.winningCard, 71);
  expect((await hall.end(game)).payoutToWinner).toBe(160);
  expect(await bonus()).toMatchObject({ distributedCount: 0, remainingBonusPool: 100 });

  await hall.end(await hall.start());
  expect(await bonus()).toMatchObject({ distributedCount: 0, remainingBonusPool: 100 });
});

it('is shared on a tie, and paid from the till', async () => {
  const { hall } = await hallWith({ winWithinCalls: 75, bonusValue: 40.01 });
  const cashier = await newCashier(api, hall);
  const shift = await cashier.open(100);
  const game = await hall.start();
  for (const card of [1, 2, 3]) await hall.claim(game, card, 75);
  expect((await hall.end(game)).winners.map(({ amount }) => amount)).toEqual([66.67, 66.67, 66.67]);
  expect(await cashier.close(shift, 0)).toMatchObject({ prizesPaid: 200.01, expectedCash: 99.99 });
});

it('for a pattern goes only to the winners who have it', async () => {
  const { hall } = await hallWith({ winPattern: 'corners' });
  const cards = deck.slice(0, 100).map(({ number }) => number);
  const game = await hall.start({ cardPaletteNumbers: cards, bettingAmount: 10 });
  const byCorners = cards.toSorted(
    (a, b) => callOf(game, a, 'corners') - callOf(game, b, 'corners'),
  );
  const withCorners = byCorners[50];
  const calls = callOf(game, withCorners, 'corners');
  const withLine = byCorners.find(
    (card) => callOf(game, card, 'corners') > calls && callOf(game, card, 'any') <= calls,
  );
  for (const card of [withLine, withCorners]) await hall.claim(game, card, calls);
  expect((await hall.end(game)).winners).toEqual([
    { card: withLine, amount: 400 },
    { card: withCorners, amount: 450 },
  ]);
});

it('is offered only where its pattern can win, and only by kinds that carry a bonus', async () => {
  const { hall } = await hallWith({ winPattern: 'corners' });
  for (const order of [{ winningPatterns: ['fullCard'] }, { gameType: 'house' }]) {
    expect(await hall.start(order)).not.toHaveProperty('winBonuses');
  }
  expect((await hall.start({ winningPatterns: ['rows', 'corners'] })).winBonuses).toHaveLength(1);
});

it("keeps a hall's own pattern that is deleted, and refuses one that never was", async () => {
  const hall = await api.newHall();
  const settings = await hall.gate('settings');
  const pattern = await settings.post('/patterns', { name: 'Top', boards: [0b11111] });
  const { owner, id, bonus } = await hallWith({ winPattern: ' top ' }, hall);
  await settings.send('DELETE', `/patterns/${pattern.id}`);
  await owner.put(`/bonus/${id}`, { ...(await bonus()), bonusValue: 60 });
  expect((await hall.start()).winBonuses).toMatchObject([{ amount: 60, pattern: { name: 'Top' } }]);

  const create = (changes) => () => owner.send('POST', '/bonus/create', bonusBody(changes));
  await expectRefusal(api, create({ winPattern: 'Top' }), /^winPattern: .*no pattern named "Top"/);
  await expectRefusal(api, create({ winWithinCalls: 76 }), /^winWithinCalls/);
});

it.each([
  ['goes back', 0, 0],
  ['stays paid', 75, 1],
])('%s when its open game is made void', async (_, claimedAt, distributedCount) => {
  const reseller = await newReseller(api);
  const { hall, bonus } = await hallWith({ winWithinCalls: 75 }, await reseller.newHall());
  const game = await hall.start();
  if (claimedAt) await hall.claim(game, 1, claimedAt);
  const { id } = await hall.post(`/game/${game.gameId}/void-request`, { reason: 'Power cut' });
  await reseller.post(`/admin/requests/${id}/grant`, { password: PASSWORD });
  expect(await bonus()).toMatchObject({ distributedCount });
  expect((await totalsOf(hall)).totalBonus).toBe(0);
});
