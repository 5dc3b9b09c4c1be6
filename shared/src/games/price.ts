import { downToBirr, minus, portion, shareOf, sum, times, WHOLE, ZERO } from '../money';
import type { BasisPoints, Santim } from '../money';
import { isStandardKind, type GameKind } from './kinds';
import type { Jackpot } from './order';

export const DEFAULT_COMMISSION_RATE: BasisPoints = 2000;

/** The multiplier is the number of cards, or that number less the commission's share. */
export const MULTIPLIER_RULES = ['cards', 'cards-less-commission'] as const;

/** What an owner can choose. A game keeps the rules that it started under. */
export interface HallRules {
  readonly lastBallOnly: boolean;
  readonly multiplierRule: (typeof MULTIPLIER_RULES)[number];
  readonly wholeBirrPrizes: boolean;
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

export function priceGame(kind: GameKind, bets: readonly Santim[], terms: PriceTerms): Price {
  const { commissionRate, jackpot, rules } = terms;
  const stakes = sum(bets);
  const commission = portion(stakes, commissionRate);
  const playersPart = portion(stakes, WHOLE - commissionRate);
  const price: Price = {
    stakes,
    commission,
    prize: playersPart,
    toPool: ZERO,
    multiplier: undefined,
    isFree: false,
    canCarryBonus: false,
    wholeBirrPrizes: rules.wholeBirrPrizes,
  };

  if (isStandardKind(kind)) {
    if (terms.isFreeGameDue) return { ...price, prize: stakes, isFree: true };
    const toPool = jackpot.isEnabled ? portion(commission, jackpot.rate) : ZERO;
    return { ...price, toPool, canCarryBonus: true };
  }
  if (kind === 'house') return { ...price, prize: times(playersPart, 2) };
  if (kind === 'jackpot')
    return { ...price, prize: sum([jackpot.pool, playersPart]), toPool: playersPart };
  const perCard = rules.multiplierRule === 'cards' ? WHOLE : WHOLE - commissionRate;
  return { ...price, prize: ZERO, multiplier: bets.length * perCard };
}

type Prize = Pick<Price, 'prize' | 'multiplier' | 'wholeBirrPrizes'>;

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
  switch (game.kind) {
    case 'house':
      return game.houseWin ? game.stakes : minus(game.stakes, game.prize);
    case 'multiplierBingo':
      return minus(minus(game.stakes, game.commission), game.paid);
    default:
      return game.commission;
  }
}
