import { downToBirr, minus, portion, shareOf, sum, times, WHOLE, ZERO } from '../money';
import type { BasisPoints, Santim } from '../money';
import { KINDS, type GameKind } from './kinds';
import type { Jackpot } from './order';

export const DEFAULT_COMMISSION_RATE: BasisPoints = 2000;

/** The multiplier is the number of cards, or that number less the commission's share. */
export const MULTIPLIER_RULES = ['cards', 'cards-less-commission'] as const;

/** What an owner can choose. A game keeps the rules that it started under. */
export interface HallRules {
  readonly lastBallOnly: boolean;
  readonly multiplierRule: (typeof MULTIPLIER_RULES)[number];
  readonly wholeBirrPrizes: boolean;
  /** A start needs a cashier and an open shift, and the takings are hidden from the till. */
  readonly requiresCashier?: boolean;
  /** Without it, every kind. */
  readonly allowedKinds?: readonly GameKind[];
  /** Only the owner starts a jackpot game, or changes the jackpot's settings. */
  readonly jackpotNeedsOwner?: boolean;
  /** The caller keeps the sale open after Create, and starts the game at the first ball. */
  readonly lateCards?: boolean;
}

export const DEFAULT_RULES: HallRules = {
  lastBallOnly: false,
  multiplierRule: 'cards',
  wholeBirrPrizes: false,
};

export interface PriceTerms {
  readonly commissionRate: BasisPoints;
  readonly jackpot: Jackpot;
  readonly rules: HallRules;
  readonly isFreeGameDue: boolean;
}

/** The money of a game, fixed at its start. */
export interface Price {
  readonly stakes: Santim;
  /** What the wallet pays. */
  readonly commission: Santim;
  /** What the winners share, before any bonus. Zero in multiplier bingo, where it depends on who wins. */
  readonly prize: Santim;
  /** What joins the jackpot pool. A jackpot game then takes the whole pool as its prize. */
  readonly toPool: Santim;
  /** In multiplier bingo, the winner gets their own bet times this. */
  readonly multiplier: BasisPoints | undefined;
  /** The players get the commission back. The wallet pays it all the same. */
  readonly isFree: boolean;
  readonly canCarryBonus: boolean;
  readonly wholeBirrPrizes: boolean;
}

/** `playersPart` is the stakes less the commission. */
type PrizeRule = (
  playersPart: Santim,
  terms: PriceTerms,
  cardCount: number,
) => Pick<Price, 'prize'> & Partial<Pick<Price, 'toPool' | 'multiplier'>>;

const playersPartOnly: PrizeRule = (playersPart) => ({ prize: playersPart });

const PRIZE_RULES: Record<GameKind, PrizeRule> = {
  regular: playersPartOnly,
  fast: playersPartOnly,
  'strategic-six-call': playersPartOnly,
  slow: playersPartOnly,
  house: (playersPart) => ({ prize: times(playersPart, 2) }),
  jackpot: (playersPart, { jackpot }) => ({
    prize: sum([jackpot.pool, playersPart]),
    toPool: playersPart,
  }),
  multiplierBingo(_playersPart, { rules, commissionRate }, cardCount) {
    const perCard = rules.multiplierRule === 'cards' ? WHOLE : WHOLE - commissionRate;
    return { prize: ZERO, multiplier: cardCount * perCard };
  },
};

export function priceGame(kind: GameKind, bets: readonly Santim[], terms: PriceTerms): Price {
  const { commissionRate, jackpot, rules } = terms;
  const { canBeFree, canCarryBonus, feedsJackpot } = KINDS[kind];
  const isFree = canBeFree && terms.isFreeGameDue;
  const stakes = sum(bets);
  const commission = portion(stakes, commissionRate);
  const playersPart = isFree ? stakes : portion(stakes, WHOLE - commissionRate);
  const isFeedingPool = feedsJackpot && jackpot.isEnabled && !isFree;
  return {
    stakes,
    commission,
    toPool: isFeedingPool ? portion(commission, jackpot.rate) : ZERO,
    multiplier: undefined,
    isFree,
    canCarryBonus: canCarryBonus && !isFree,
    wholeBirrPrizes: rules.wholeBirrPrizes,
    ...PRIZE_RULES[kind](playersPart, terms, bets.length),
  };
}

export type Prize = Pick<Price, 'prize' | 'multiplier' | 'wholeBirrPrizes'>;

/** What a card with this bet is paid when `winnerCount` cards win. */
export function winnersShare(price: Prize, bet: Santim, winnerCount: number): Santim {
  const { prize, multiplier, wholeBirrPrizes } = price;
  const share = shareOf(multiplier === undefined ? prize : portion(bet, multiplier), winnerCount);
  return wholeBirrPrizes ? downToBirr(share) : share;
}

export function largestPrize(price: Prize, bets: readonly Santim[]): Santim {
  return winnersShare(price, Math.max(ZERO, ...bets) as Santim, 1);
}

export interface PlayedGame extends Pick<Price, 'stakes' | 'commission' | 'prize'> {
  readonly kind: GameKind;
  readonly houseWin: boolean;
  /** The winners' shares together. */
  readonly paid: Santim;
}

export function reportedProfit(game: PlayedGame): Santim {
  switch (KINDS[game.kind].profitColumn) {
    case 'house':
      return game.houseWin ? game.stakes : minus(game.stakes, game.prize);
    case 'multiplier':
      return minus(minus(game.stakes, game.commission), game.paid);
    case 'regular':
      return game.commission;
  }
}
