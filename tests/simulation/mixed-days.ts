import fc from 'fast-check';
import { expect } from 'vitest';
import { startBody } from '../support/test-api';
import { HallModel, lineCalls } from './hall-model';

export const CREDIT = 100_000;
export const KINDS = 'regular fast slow strategic-six-call house jackpot multiplierBingo'.split(
  ' ',
);

const PERIOD = { startDateTime: '2026-03-01T00:00', endDateTime: '2026-04-30T00:00' };
const bonus = (name, triggerType, bonusType, bonusValue, more) => ({
  ...{ name, triggerType, bonusType, bonusValue },
  ...PERIOD,
  ...more,
});
export const BONUSES = [
  bonus('midnight', 'time-based', 'percentage', 7.3, {
    selectedDays: [0, 1, 2],
    selectedTimeSlots: ['23:00', '00:00'],
    maxBonusAmount: 25.5,
  }),
  bonus('third', 'games-count', 'fixed', 12.35, {
    triggerValue: 3,
    endDateTime: '2026-04-01T00:30',
  }),
  bonus('high', 'bet-amount', 'multiplier', 1.07, { triggerValue: 40, dailyBonusLimit: 2 }),
  bonus('good day', 'profit-threshold', 'fixed', 9, { triggerValue: 150, minPlayers: 6 }),
  bonus('pool', 'bonus-pool', 'fixed', 0, {
    bonusPool: 150,
    minBonusAmount: 5,
    maxBonusAmount: 20,
    dailyBonusLimit: 4,
  }),
];
export const PRESETS = [
  {
    name: 'low',
    bonusType: 'fixed',
    bonusValue: 3,
    presetPriority: 1,
    minPlayers: 9,
    isActive: true,
  },
  {
    name: 'top',
    bonusType: 'percentage',
    bonusValue: 2,
    presetPriority: 2,
    minPlayers: 11,
    isActive: true,
  },
  { name: 'off', bonusType: 'fixed', bonusValue: 500, presetPriority: 3, isActive: false },
];

// The first evening begins with no tax, and each rule starts at a midnight in the middle of play.
const TAX_RULES = [
  { base: 'prize', rate: 0.15, threshold: 100, from: '2026-03-29' },
  { base: 'commission', rate: 0.0725, threshold: 0, from: '2026-03-29' },
  { base: 'stakes', rate: 0.015, threshold: 250, from: '2026-03-30' },
  { base: 'prize', rate: 0.2, threshold: 55.5, from: '2026-04-01' },
  { base: 'commission', rate: 0, threshold: 0, from: '2026-04-02' },
];

// Each evening runs past midnight. They cross the end of a week and of a month.
const EVENINGS = [
  ['2026-03-28', 35, { lastBallOnly: false, multiplierRule: 'cards', wholeBirrPrizes: false }],
  [
    '2026-03-29',
    15,
    { lastBallOnly: true, multiplierRule: 'cards-less-commission', wholeBirrPrizes: false },
  ],
  [
    '2026-03-31',
    0,
    { lastBallOnly: false, multiplierRule: 'cards-less-commission', wholeBirrPrizes: true },
  ],
  ['2026-04-01', 5, { lastBallOnly: false, multiplierRule: 'cards', wholeBirrPrizes: true }],
];
const GAMES_AN_EVENING = 36;
const FATES = ['won', 'won', 'tie', 'withdrawn', 'unclaimed', 'afterEnd', 'open', 'openWon'];

const anyPlan = fc.record({
  kind: fc.constantFrom(...KINDS, 'regular', 'multiplierBingo'),
  cards: fc.subarray(
    [...Array(16).keys()].map((index) => index * 6 + 1),
    { minLength: 4 },
  ),
  bets: fc.array(fc.integer({ min: 10, max: 67 }), { minLength: 16, maxLength: 16 }),
  fate: fc.constantFrom(...FATES),
});

/** Plays the same games on the server and in the model. The plans are seeded; the draws are not. */
export async function playMixedDays(api) {
  api.clock.now = new Date('2026-03-27T12:00+03:00');
  const hall = await api.newHall(CREDIT);
  const model = new HallModel();
  const deck = new Map();
  const owner = await hall.gate('bonuses');
  for (const each of BONUSES) await owner.post('/bonus/create', each);
  for (const each of PRESETS)
    await owner.post('/bonus/preset', { ...each, presetCategory: 'daily' });
  Object.assign(model, { bonuses: BONUSES, presets: PRESETS, taxRules: TAX_RULES });
  const settings = await hall.gate('settings');
  for (const rule of TAX_RULES) await settings.post('/admin/tax-rules', rule);

  const scheduler = await hall.gate('free-games');
  for (const [day] of EVENINGS) {
    for (const time of ['12:00', '22:10', '22:15', '23:55']) {
      await scheduler.post('/free-game/schedule', { scheduledDateTime: `${day}T${time}` });
      model.freeGames.push({ time: new Date(`${day}T${time}+03:00`) });
    }
  }

  async function start({ kind: asked, cards, bets: anyBets }) {
    const canJackpot = model.jackpotPercent > 0 && model.pool >= 100;
    const kind = asked === 'jackpot' && !canJackpot ? 'regular' : asked;
    const bet = kind === 'jackpot' && anyBets[0] % 3 === 0 ? 0 : anyBets[0];
    const bets = cards.map((_, index) => (kind === 'multiplierBingo' ? anyBets[index] : bet));
    const caller = kind === 'jackpot' ? await hall.gate('settings') : hall;
    const bettingAmount = kind === 'multiplierBingo' ? bets : bet;
    const answer = await caller.post(
      '/game/start',
      startBody({ gameType: kind, cardPaletteNumbers: cards, bettingAmount }),
    );
    const { appliedBonuses } = await hall.lastGame();
    const { houseWin, winningCalls: length } = answer;
    const game = model.start(
      { kind, cards, bets, at: api.clock.now, houseWin, length },
      (name, least, most) => {
        const amount = appliedBonuses.find((applied) => applied.name === name)?.bonusAmount * 100;
        expect(amount).toSatisfy((paid) => paid >= least && paid <= most && paid % 100 === 0);
        return amount;
      },
    );
    expect(answer).toMatchObject({
      gameType: game.isFree ? 'free' : kind,
      payoutToWinner: game.prize / 100,
      totalBonusAmount: game.bonus / 100,
    });
    return Object.assign(game, { answer, id: answer.gameId });
  }

  async function claim(game, claimants) {
    const { answer, rules } = game;
    const cards = [];
    for (const card of game.cards) {
      if (!deck.has(card)) deck.set(card, await hall.get(`/card/${card}`));
      const lines = lineCalls(deck.get(card), answer.calledNumbers);
      cards.push({ card, lines, due: Math.min(...lines) });
    }
    const calls = cards.sort((a, b) => a.due - b.due)[claimants - 1].due;
    const winners = [];
    for (const { card, lines } of cards.filter(({ due }) => due <= calls)) {
      const isWinner = !game.houseWin && (!rules.lastBallOnly || lines.includes(calls));
      expect((await hall.claim(answer, card, calls)).isWinner).toBe(isWinner);
      if (isWinner) winners.push(card);
    }
    model.win(game, winners, calls);
  }

  async function end(game) {
    await hall.end(game.answer);
    model.end(game);
  }

  async function play(plan) {
    const { fate } = plan;
    const game = await start(plan);
    api.advance(4 * 60_000);
    if (fate === 'tie') await claim(game, 3);
    if (['won', 'withdrawn', 'openWon'].includes(fate)) await claim(game, 1);
    if (fate === 'withdrawn') {
      const events = [{ type: 'withdrawn', calls: game.wonAt, at: api.clock.now.toISOString() }];
      await hall.post(`/game/${game.id}/events`, { events });
      game.wasWithdrawn = game.winners.length > 0;
      game.winners = [];
    }
    if (!fate.startsWith('open')) await end(game);
    if (fate === 'afterEnd') {
      await hall.claim(game.answer, game.cards[0], 75);
      game.wasClaimedAfterEnd = true;
    }
    api.advance(3 * 60_000);
    return game;
  }

  async function closeShift() {
    const countedCash = 1234.5 + model.closes.length;
    await hall.post('/admin/shift-closes', { cashier: 'Test cashier', countedCash });
    model.closeShift(api.clock.now, countedCash * 100);
  }

  const plans = fc.sample(fc.noBias(anyPlan), EVENINGS.length * GAMES_AN_EVENING);
  for (const [day, jackpotPercent, rules] of EVENINGS) {
    api.clock.now = new Date(`${day}T21:30+03:00`);
    await hall.setJackpot(jackpotPercent > 0, (jackpotPercent || 5) / 100);
    await (await hall.gate('settings')).put('/admin/hall-rules', rules);
    Object.assign(model, { jackpotPercent, rules });
    // Half of those left open end on a later day, in a later shift, under other rules.
    for (const game of model.games.filter(({ isOpen, number }) => isOpen && number % 2))
      await end(game);

    // Whatever the draws, this takes the day past the profit threshold.
    for (const size of [16, 15]) {
      const cards = [...Array(size).keys()].map((index) => index + 1);
      await play({ kind: 'regular', cards, bets: [100], fate: 'won' });
    }
    for (const [index, plan] of plans.splice(0, GAMES_AN_EVENING).entries()) {
      await play(plan);
      if (plan.fate === 'unclaimed' && index % 2) await play({ ...plan, fate: 'won' });
      if (index % 18 === 17) await closeShift();
    }
  }
  for (const [houseWin, fate] of [
    [true, 'won'],
    [false, 'tie'],
    [false, 'unclaimed'],
    [false, 'open'],
  ]) {
    const plan = { kind: 'house', cards: [2, 3, 4, 5], bets: [11], fate };
    while ((await play(plan)).houseWin !== houseWin);
  }
  return { hall, model };
}
