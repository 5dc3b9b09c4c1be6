import {
  downToBirr,
  fromBirr,
  portion,
  rateFromFraction,
  santim,
  sum,
  toBirr,
  WHOLE,
} from '../money';
import type { Santim } from '../money';
import type { Bonus, BonusReward } from './bonus';

/** A bonus that the next game gets if it has the cards and the bet. Setup is told of these. */
export interface BonusOffer extends BonusReward {
  readonly minBet?: number;
  /** For a pool, the least it pays. `maxBonusAmount` is then the most. */
  readonly minBonusAmount?: number;
  /** Set for a preset: of these, only the highest applies. */
  readonly presetPriority?: number;
}

export interface BonusSale {
  /** The prize before any bonus. */
  readonly base: Santim;
  readonly bet: Santim;
  readonly cardCount: number;
}

/** The two differ only for a pool, which pays a random whole amount between them. */
export interface BonusSpan {
  readonly least: Santim;
  readonly most: Santim;
}

export function offerOf(bonus: Bonus, poolLeft: Santim): BonusOffer {
  const { name, bonusType, bonusValue, minPlayers, maxBonusAmount, triggerType } = bonus;
  const reward = { name, bonusType, bonusValue, minPlayers, maxBonusAmount };
  if (triggerType === 'bet-amount') return { ...reward, minBet: bonus.triggerValue ?? 0 };
  if (triggerType !== 'bonus-pool') return reward;
  return {
    ...reward,
    minBonusAmount: bonus.minBonusAmount ?? 0,
    maxBonusAmount: Math.min(maxBonusAmount ?? 0, toBirr(downToBirr(poolLeft))),
  };
}

/** Between presets of equal priority, the first listed applies. */
export function offersFor<Offer extends BonusOffer>(
  offers: readonly Offer[],
  sale: BonusSale,
): Offer[] {
  const met = offers.filter(
    ({ minPlayers, minBet = 0 }) => sale.cardCount >= minPlayers && sale.bet >= fromBirr(minBet),
  );
  const highest = Math.max(...met.map(({ presetPriority }) => presetPriority ?? -Infinity));
  const preset = met.find(({ presetPriority }) => presetPriority === highest);
  return met.filter((offer) => offer.presetPriority === undefined || offer === preset);
}

export function spanOf(offer: BonusOffer, base: Santim): BonusSpan {
  const cap = offer.maxBonusAmount === null ? undefined : fromBirr(offer.maxBonusAmount);
  if (offer.minBonusAmount !== undefined && cap !== undefined) {
    return { least: fromBirr(offer.minBonusAmount), most: cap };
  }
  const amount = santim(Math.min(uncapped(offer, base), cap ?? Infinity));
  return { least: amount, most: amount };
}

function uncapped({ bonusType, bonusValue }: BonusReward, base: Santim): Santim {
  switch (bonusType) {
    case 'fixed':
      return fromBirr(bonusValue);
    case 'percentage':
      return portion(base, rateFromFraction(bonusValue / 100));
    case 'multiplier':
      return portion(base, rateFromFraction(bonusValue) - WHOLE);
  }
}

/** Each is worked out on the base, so several add up without compounding. */
export function expectedBonus(offers: readonly BonusOffer[], sale: BonusSale): BonusSpan {
  const spans = offersFor(offers, sale).map((offer) => spanOf(offer, sale.base));
  return { least: sum(spans.map(({ least }) => least)), most: sum(spans.map(({ most }) => most)) };
}
