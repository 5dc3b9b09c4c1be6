// A reserve, from the written rules alone: it imports nothing of the product's. Amounts are santim.

const LIFE_MS = 72 * 3_600_000;

export class ReserveModel {
  funded = 0;
  spent = 0;
  /** What the laptop was last told, which is behind the server after a lost answer. */
  known = { funded: 0, percent: 0, renewedAt: 0 };
  size: number;

  constructor(size: number) {
    this.size = size;
  }

  get remaining() {
    return this.funded - this.spent;
  }

  /** Gives what it takes from the wallet. */
  refill(wallet: number) {
    const amount = Math.min(this.size - this.remaining, wallet);
    this.funded += amount;
    return amount;
  }

  tellLaptop(percent: number, renewedAt: number) {
    this.known = { funded: this.funded, percent, renewedAt };
  }

  refusalOf(stakes: number, now: number) {
    const { funded, percent, renewedAt } = this.known;
    if (now - renewedAt >= LIFE_MS) return 'expired';
    return this.spent + (stakes * percent) / 100 > funded ? 'reserveSpent' : undefined;
  }
}
