import { describe, expect, it } from 'vitest';
import { builtInDeck } from '../cards';
import { draw, seedHashOf } from '../draw';
import { DEFAULT_RULES, GAME_KINDS, KINDS } from '../games';
import { firstToComplete, patternNamed } from '../patterns';
import { planGame, quoteGame, settleGame } from '.';

const deck = builtInDeck();
const patterns = [patternNamed('any')];
const SEEDS = { serverSeed: 'ab'.repeat(32), clientSeed: 'hall' };
const ORDER = { kind: 'regular', cards: [5, 4, 3, 2, 1], betBirr: 20, patterns };
const TERMS = {
  deck,
  commissionRate: 2000,
  rules: DEFAULT_RULES,
  jackpot: { isEnabled: true, rate: 1000, pool: 50_000 },
  isJackpotHeld: false,
  isFreeGameDue: false,
  bonuses: [],
  wallet: { balance: 2000, mayOverdraw: false },
};
const FIXED = {
  id: 'fixed',
  name: 'Fixed',
  bonusType: 'fixed',
  bonusValue: 7,
  minPlayers: 3,
  maxBonusAmount: null,
};
const POOL = { ...FIXED, id: 'p', minBonusAmount: 10, maxBonusAmount: 12 };
const PER_CARD = { kind: 'multiplierBingo', betBirr: [10, 15, 20, 25, 30] };

const planned = (order = {}, terms = {}, seeds = {}) =>
  planGame({ ...ORDER, ...order }, { ...TERMS, ...terms }, { ...SEEDS, ...seeds });

describe('planGame', () => {
  it.each(GAME_KINDS)('gives a %s game the draw of version 1', (kind) => {
    const { plan } = planned(KINDS[kind].hasBetPerCard ? { ...PER_CARD, kind } : { kind });
    const unsoldCards = KINDS[kind].hasHouseCards ? deck.slice(5) : [];
    const drawn = draw({ ...SEEDS, kind, patterns, cards: deck.slice(0, 5), unsoldCards });
    expect(plan).toMatchObject({ ...drawn, drawVersion: 1 });
  });

  it('adds the bonus to the prize, and lists what moves', () => {
    const { plan } = planned({}, { bonuses: [FIXED, { ...POOL, maxBonusAmount: 10 }] });
    expect(plan).toMatchObject({ stakes: 10_000, commission: 2000, bonus: 1700, prize: 9700 });
    expect(plan.movements).toEqual([
      { account: 'wallet', change: -2000, reason: 'commission' },
      { account: 'jackpot', change: 200, reason: 'jackpot-contribution' },
      { account: 'bonus-pool p', change: -1000, reason: 'bonus-award' },
    ]);
  });

  it('takes the whole pool as the prize of a jackpot game', () => {
    expect(planned({ kind: 'jackpot' }).plan.movements.slice(1)).toEqual([
      { account: 'jackpot', change: 8000, reason: 'jackpot-contribution' },
      { account: 'jackpot', change: -58_000, reason: 'jackpot-prize' },
    ]);
  });

  it('gives a free game the stakes, no bonus and nothing for the pool', () => {
    const { plan } = planned({}, { isFreeGameDue: true, bonuses: [FIXED] });
    expect(plan).toMatchObject({ isFree: true, prize: 10_000, bonus: 0, toPool: 0 });
  });

  it("takes a pool's amount from the seed, over its whole range", () => {
    const bonusOf = (_, seed) =>
      planned({}, { bonuses: [POOL] }, { serverSeed: String(seed).padStart(64, '0') }).plan.bonus;
    const bonuses = Array.from({ length: 30 }, bonusOf);
    expect(new Set(bonuses)).toEqual(new Set([1000, 1100, 1200]));
    expect(Array.from({ length: 30 }, bonusOf)).toEqual(bonuses);
  });

  it('refuses the order, then a stale seed, then a held jackpot, and the wallet last', () => {
    const short = { wallet: { balance: 1999, mayOverdraw: false } };
    const held = { ...short, isJackpotHeld: true };
    const stale = { seedHash: '0'.repeat(64) };
    const codes = [
      planned({ kind: 'jackpot', cards: [1] }, held, stale),
      planned({ kind: 'jackpot' }, held, stale),
      planned({ kind: 'jackpot' }, held, { seedHash: seedHashOf(SEEDS.serverSeed) }),
      planned({}, held),
    ].map(({ refusal }) => refusal.code);
    expect(codes).toEqual(['tooFewCards', 'staleSeed', 'jackpotNeedsOwner', 'insufficientBalance']);
  });

  it('needs no credit where the wallet may be overdrawn, or the game costs nothing', () => {
    const wallet = { balance: -1, mayOverdraw: false };
    expect(planned({}, { wallet: { ...wallet, mayOverdraw: true } }).plan.commission).toBe(2000);
    expect(planned({ kind: 'jackpot', betBirr: 0 }, { wallet }).plan.prize).toBe(50_000);
  });
});

describe('quoteGame', () => {
  it('promises the least that the plan can give', () => {
    expect(quoteGame(ORDER, { ...TERMS, bonuses: [FIXED, POOL] })).toMatchObject({
      prize: 9700,
      bonus: { least: 1700, most: 1900 },
    });
  });

  it('has no answer for a bet that cannot be played', () => {
    expect(quoteGame({ ...ORDER, betBirr: 0 }, TERMS)).toBeUndefined();
  });
});

describe('settleGame', () => {
  const at = '2026-03-10T09:00:00Z';
  const checked = (card, calls) => ({ type: 'checked', card, calls, at });
  const ended = { type: 'ended', calls: 75, at };

  it('shares the prize and its bonus between the cards of a tie', () => {
    const { plan } = planned({}, { bonuses: [FIXED] });
    expect(settleGame(plan, [checked(2, 75), checked(4, 75), ended])).toMatchObject({
      winners: [
        { card: 2, amount: 4350 },
        { card: 4, amount: 4350 },
      ],
      paid: 8700,
      hasLateWin: true,
      givenBack: { bonus: 0, jackpot: 0 },
    });
  });

  it("multiplies the winner's own bet", () => {
    const { winners } = settleGame(planned(PER_CARD).plan, [checked(4, 75)]);
    expect(winners).toEqual([{ card: 4, amount: 7500 }]);
  });

  it('gives an unclaimed bonus or jackpot back, but only at the end', () => {
    const { plan } = planned({}, { bonuses: [FIXED] });
    expect(settleGame(plan, []).givenBack).toEqual({ bonus: 0, jackpot: 0 });
    expect(settleGame(plan, [ended, checked(1, 75)])).toMatchObject({
      isUnclaimed: true,
      hasClaimAfterEnd: true,
      givenBack: { bonus: 700, jackpot: 0 },
    });
    expect(settleGame(planned({ kind: 'jackpot' }).plan, [ended]).givenBack.jackpot).toBe(58_000);
  });

  it('pays nobody when the house wins, and does not call that unclaimed', () => {
    const plans = Array.from({ length: 20 }, (_, seed) =>
      planned({ kind: 'house' }, {}, { clientSeed: String(seed) }),
    );
    const { plan } = plans.find((each) => each.plan.houseWin);
    const { call, cards } = firstToComplete(plan.cards, patterns, plan.balls);
    expect(settleGame(plan, [checked(cards[0].number, call), ended])).toMatchObject({
      winners: [],
      isUnclaimed: false,
    });
  });
});
