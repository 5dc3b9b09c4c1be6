import { fromBirr, portion, rateFromFraction, rateToFraction, toBirr, ZERO } from '../money';
import type { BasisPoints, Santim } from '../money';

/** What a tax takes of an amount. */
export interface Levy {
  readonly rate: BasisPoints;
  readonly threshold: Santim;
}

/** The same as a fraction and in Birr. */
export interface LevyOnWire {
  readonly rate: number;
  readonly threshold: number;
}

/** An amount above the threshold is taxed whole, and the tax is rounded down to the santim. */
export function taxOn(amount: Santim, levy: Levy | undefined): Santim {
  return levy && amount > levy.threshold ? portion(amount, levy.rate) : ZERO;
}

export function levyToWire({ rate, threshold }: Levy): LevyOnWire {
  return { rate: rateToFraction(rate), threshold: toBirr(threshold) };
}

export function levyFromWire({ rate, threshold }: LevyOnWire): Levy {
  return { rate: rateFromFraction(rate), threshold: fromBirr(threshold) };
}
