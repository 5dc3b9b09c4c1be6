import { minus, sum, ZERO, type Santim } from '../money';
import { taxOn, type Levy } from '../tax';

export interface Winner {
  readonly card: number;
  /** The whole share, before tax. */
  readonly amount: Santim;
  /** The part of it that stays in the till. Absent when nothing is withheld. */
  readonly tax?: Santim;
}

/** The last step of settling: each share must already hold its bonus, and be rounded. */
export function withholdTax(winners: readonly Winner[], prizeTax: Levy | undefined): Winner[] {
  return winners.map((winner) => {
    const tax = taxOn(winner.amount, prizeTax);
    return tax > 0 ? { ...winner, tax } : winner;
  });
}

export function taxWithheldFrom(winners: readonly Winner[]): Santim {
  return sum(winners.map(({ tax = ZERO }) => tax));
}

export function cashToPay({ amount, tax = ZERO }: Omit<Winner, 'card'>): Santim {
  return minus(amount, tax);
}
