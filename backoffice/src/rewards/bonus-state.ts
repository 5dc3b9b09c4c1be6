import { offerOf, spanOf, type BonusOffer } from '@bingo-hall/shared/bonuses';
import type { BonusOnWire } from '@bingo-hall/shared/contract';
import { fromBirr } from '@bingo-hall/shared/money';

export type BonusState = 'coming' | 'running' | 'ended' | 'empty' | 'limit' | 'nothing';

/** Large enough that no percentage of it rounds down to nothing. */
const LARGE_PRIZE = fromBirr(1000);

export function paysNothing(offer: BonusOffer): boolean {
  return spanOf(offer, LARGE_PRIZE).most === 0;
}

export function stateOf(bonus: BonusOnWire, nowMs = Date.now()): BonusState {
  const payableFrom = (poolBirr: number | null): BonusOffer =>
    offerOf(bonus, fromBirr(poolBirr ?? 0));
  if (nowMs > Date.parse(bonus.endDateTime)) return 'ended';
  if (paysNothing(payableFrom(bonus.bonusPool))) return 'nothing';
  if (nowMs < Date.parse(bonus.startDateTime)) return 'coming';

  const isBelowMinimum = (bonus.remainingBonusPool ?? 0) < (bonus.minBonusAmount ?? 0);
  const isUsedUp = isBelowMinimum || paysNothing(payableFrom(bonus.remainingBonusPool));
  if (bonus.triggerType === 'bonus-pool' && isUsedUp) return 'empty';
  return bonus.distributedCount >= (bonus.dailyBonusLimit ?? Infinity) ? 'limit' : 'running';
}
