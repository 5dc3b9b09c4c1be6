// What credit cost: a running average of the prices paid. Amounts are santim.

/** Of some credit, `unpriced` has no known price, and the rest cost `cost`. */
export interface Worth {
  readonly cost: number;
  readonly unpriced: number;
}

interface Lot extends Worth {
  readonly credit: number;
}

/** The average from one purchase until the next. */
export interface Pricing {
  readonly mix: Lot;
  /** Purchases that are reversed later. They stay out of the average, and leave at their own price. */
  readonly mistakes: Lot;
}

/** A reversal is a mistake too, with the opposite amount and price. */
export interface Purchase {
  readonly amount: number;
  readonly price: number | null;
  /** The credit in the wallet and the reserve just before it. */
  readonly heldBefore: number;
  readonly isMistake: boolean;
}

const NOTHING: Lot = { credit: 0, cost: 0, unpriced: 0 };

/** Before any purchase, an overdraft has no price. Whoever issues credit pays nothing for it. */
export function firstPricing(isIssuer: boolean): Pricing {
  return { mix: { credit: 1, cost: 0, unpriced: isIssuer ? 0 : 1 }, mistakes: NOTHING };
}

export function addWorths(worths: readonly Worth[], taken: readonly Worth[] = []): Worth {
  const total = (part: keyof Worth): number =>
    worths.reduce((sum, worth) => sum + worth[part], 0) -
    taken.reduce((sum, worth) => sum + worth[part], 0);
  return { cost: total('cost'), unpriced: total('unpriced') };
}

/** Null while any of the credit has no price, which must never pass for free. */
export function knownCost({ cost, unpriced }: Worth): number | null {
  return unpriced === 0 ? cost : null;
}

/** To the nearest santim. The product can pass 2^53, hence BigInt. */
function scaled(amount: number, part: number, whole: number): number {
  const size = (2n * BigInt(amount) * BigInt(Math.abs(part)) + BigInt(whole)) / BigInt(2 * whole);
  return Number(part < 0 ? -size : size);
}

export function priceAtRateOf(deal: { amount: number; price: number }, credit: number): number {
  return scaled(deal.price, credit, deal.amount);
}

/** What so much credit costs at the average. */
export function worthAtAverage({ mix }: Pricing, credit: number): Worth {
  return {
    cost: scaled(mix.cost, credit, mix.credit),
    unpriced: scaled(mix.unpriced, credit, mix.credit),
  };
}

/** What an account's whole holding cost. The cost of what it used is how much this fell. */
export function worthOfHolding(pricing: Pricing, held: number): Worth {
  return addWorths([worthAtAverage(pricing, held - pricing.mistakes.credit), pricing.mistakes]);
}

/** Nothing was paid for a mistake that has no price. */
export function worthOfPurchase({ amount, price, isMistake }: Purchase): Worth {
  return { cost: price ?? 0, unpriced: price === null && !isMistake ? amount : 0 };
}

export function pricingAfter(pricing: Pricing, purchase: Purchase): Pricing {
  const { mix, mistakes } = pricing;
  const { amount, heldBefore, isMistake } = purchase;
  const joined = (credit: number, worth: Worth): Lot => ({
    credit: credit + amount,
    ...addWorths([worth, worthOfPurchase(purchase)]),
  });
  if (isMistake) return { mix, mistakes: joined(mistakes.credit, mistakes) };
  // An overdraft is paid for at the price of the purchase that covers it.
  const held = Math.max(0, heldBefore - mistakes.credit);
  return { mix: joined(held, worthAtAverage(pricing, held)), mistakes };
}
