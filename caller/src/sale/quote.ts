import { expectedBonus, type BonusSpan } from '@bingo-hall/shared/bonuses';
import { betsOf, isAllowedBet, largestPrize, priceGame } from '@bingo-hall/shared/games';
import type { GameOrder, Jackpot } from '@bingo-hall/shared/games';
import { sum, ZERO, type Santim } from '@bingo-hall/shared/money';
import type { NextGame } from '../api/hall';

export interface Quote {
  readonly stakes: Santim;
  readonly commission: Santim;
  /** With the least that the bonus can be. */
  readonly prize: Santim;
  readonly bonus: BonusSpan;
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
