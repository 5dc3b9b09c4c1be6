/** A whole number of santim, a hundredth of a Birr. */
export type Santim = number & { readonly unit: 'santim' };

/** A rate in hundredths of a percent: 2,000 is 20%. */
export type BasisPoints = number;

const SANTIM_PER_BIRR = 100;
export const WHOLE: BasisPoints = 10_000;
export const ZERO = 0 as Santim;

export function santim(value: number): Santim {
  if (!Number.isSafeInteger(value)) throw new RangeError(`${value} is not an amount of santim`);
  return value as Santim;
}

export function isWholeSantim(birr: number): boolean {
  return Math.round(birr * SANTIM_PER_BIRR) / SANTIM_PER_BIRR === birr;
}

export function fromBirr(birr: number): Santim {
  return santim(Math.round(birr * SANTIM_PER_BIRR));
}

export function toBirr(amount: Santim): number {
  return amount / SANTIM_PER_BIRR;
}

export function sum(amounts: readonly Santim[]): Santim {
  return santim(amounts.reduce<number>((total, amount) => total + amount, 0));
}

export function minus(amount: Santim, taken: Santim): Santim {
  return santim(amount - taken);
}

export function times(amount: Santim, count: number): Santim {
  return santim(amount * count);
}

/** Rounds down to the santim. The product can pass 2^53, hence BigInt. */
export function portion(amount: Santim, rate: BasisPoints): Santim {
  return santim(Number((BigInt(amount) * BigInt(rate)) / BigInt(WHOLE)));
}

/** Rounds down to the santim; the hall keeps the rest. */
export function shareOf(amount: Santim, sharers: number): Santim {
  return santim(Math.floor(amount / sharers));
}

export function downToBirr(amount: Santim): Santim {
  return santim(amount - (amount % SANTIM_PER_BIRR));
}

export function rateFromFraction(fraction: number): BasisPoints {
  return Math.round(fraction * WHOLE);
}

export function rateToFraction(rate: BasisPoints): number {
  return rate / WHOLE;
}

/** `1,250` or `53.30`: santim are shown only when there are some. */
export function formatBirr(amount: Santim): string {
  // With options, a new formatter is built on every call.
  const options = amount % SANTIM_PER_BIRR === 0 ? undefined : { minimumFractionDigits: 2 };
  return toBirr(amount).toLocaleString('en-US', options);
}

/** A sum of santim that a database has made, as Birr. */
export function birr(amount: number): number {
  return toBirr(santim(amount));
}
