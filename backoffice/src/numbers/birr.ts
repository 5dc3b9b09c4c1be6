import { fromBirr, portion, rateFromFraction, sum, toBirr } from '@bingo-hall/shared/money';

export function addBirr(amounts: readonly number[]): number {
  return toBirr(sum(amounts.map(fromBirr)));
}

export function shareOf(birr: number, rate: number): number {
  return toBirr(portion(fromBirr(birr), rateFromFraction(rate)));
}

/** 0.175 is 17.5. */
export function percentOf(rate: number): number {
  return rateFromFraction(rate) / 100;
}

/** Undefined when any of the amounts is. */
export function addKnown(amounts: readonly (number | undefined)[]): number | undefined {
  return amounts.every((amount) => amount !== undefined) ? addBirr(amounts) : undefined;
}
