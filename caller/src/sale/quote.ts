import { expectedBonus, type BonusOffer, type BonusSpan } from '@bingo-hall/shared/bonuses';
import type { ClockWarning } from '@bingo-hall/shared/contract';
import { betsOf, DEFAULT_COMMISSION_RATE, DEFAULT_RULES } from '@bingo-hall/shared/games';
import { isAllowedBet, largestPrize, priceGame } from '@bingo-hall/shared/games';
import type { GameOrder, HallRules, Jackpot } from '@bingo-hall/shared/games';
import { fromBirr, rateFromFraction, sum, ZERO } from '@bingo-hall/shared/money';
import type { BasisPoints, Santim } from '@bingo-hall/shared/money';
import { api } from '../session/session';

/** The terms on which the hall's next game would start. */
export interface NextGame {
  readonly wallet: Santim;
  readonly commissionRate: BasisPoints;
  readonly rules: HallRules;
  readonly freeGameDeadline: string | null;
  readonly bonuses: readonly BonusOffer[];
  readonly clockWarning?: ClockWarning;
}

export interface Quote {
  readonly stakes: Santim;
  readonly commission: Santim;
  /** With the least that the bonus can be. */
  readonly prize: Santim;
  readonly bonus: BonusSpan;
}

export async function fetchNextGame(): Promise<NextGame> {
  if (await api().supports('next-game')) {
    const next = await api().call('nextGame');
    const commissionRate = rateFromFraction(next.commissionRate);
    return { ...next, wallet: fromBirr(next.wallet), commissionRate };
  }
  return {
    wallet: fromBirr((await api().call('stats')).wallet),
    commissionRate: DEFAULT_COMMISSION_RATE,
    rules: DEFAULT_RULES,
    freeGameDeadline: null,
    bonuses: [],
  };
}

/** Undefined while the bet is not one that can be played. */
export function quote(order: GameOrder, next: NextGame, jackpot: Jackpot): Quote | undefined {
  const isBetFine = (bet: number): boolean =>
    isAllowedBet(bet) || (order.kind === 'jackpot' && bet === 0);
  if (![order.betBirr ?? 0].flat().every(isBetFine)) return undefined;

  const bets = betsOf(order);
  const isFreeGameDue = next.freeGameDeadline !== null;
  const price = priceGame(order.kind, bets, { ...next, jackpot, isFreeGameDue });
  const offers = price.canCarryBonus && bets.length > 0 ? next.bonuses : [];
  const sale = { base: price.prize, bet: bets[0] ?? ZERO, cardCount: bets.length };
  const bonus = expectedBonus(offers, sale);
  const prize = largestPrize({ ...price, prize: sum([price.prize, bonus.least]) }, bets);
  return { ...price, bonus, prize };
}
