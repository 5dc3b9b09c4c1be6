// What a hall's credit cost, from the written rules alone: it imports nothing of the product's.
// Amounts are santim, and nothing is rounded.

export class CreditCostModel {
  /** Of one santim of credit. */
  price = 0;
  /** In the wallet and the reserve together. */
  held = 0;
  purchases = 0;
  /** By the day of play. */
  costs = new Map<string, number>();

  buy(amount: number, paid: number) {
    this.price = (this.held * this.price + paid) / (this.held + amount);
    this.held += amount;
    this.purchases++;
  }

  /** A void gives its game's commission back, with `sign` -1, at the price of that moment. */
  charge({ day, commission }, sign = 1) {
    this.held -= sign * commission;
    this.costs.set(day, (this.costs.get(day) ?? 0) + sign * commission * this.price);
  }

  costOf(isInPeriod: (day: string) => boolean) {
    return [...this.costs].reduce((sum, [day, cost]) => sum + (isInPeriod(day) ? cost : 0), 0);
  }
}
