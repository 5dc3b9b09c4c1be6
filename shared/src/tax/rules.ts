import type { Day } from '../calendar';
import { sum, type Santim } from '../money';
import { taxOn, type Levy } from './levy';

/** A tax on `prize` is withheld from winners. The other two are the hall's own cost. */
export const TAX_BASES = ['prize', 'stakes', 'commission'] as const;
export type TaxBase = (typeof TAX_BASES)[number];

export const MAX_TAX_RULES = 100;

/** It holds from its day until the next rule for its base. A rate of 0 ends a tax. */
export interface TaxRule extends Levy {
  readonly base: TaxBase;
  readonly from: Day;
}

/** The taxes that a game starts under, and keeps. */
export type GameTaxes = Partial<Record<TaxBase, Levy>>;

/** For each base, the latest rule that has begun by this day. */
export function rulesInForce<Rule extends Pick<TaxRule, 'base' | 'from'>>(
  rules: readonly Rule[],
  day: Day,
): Rule[] {
  const begun = rules.filter(({ from }) => from <= day);
  return begun.filter(
    (rule) => !begun.some(({ base, from }) => base === rule.base && from > rule.from),
  );
}

/** Undefined on a day with no tax. */
export function taxesOn(day: Day, rules: readonly TaxRule[] = []): GameTaxes | undefined {
  const levies = rulesInForce(rules, day)
    .filter(({ rate }) => rate > 0)
    .map(({ base, rate, threshold }): [TaxBase, Levy] => [base, { rate, threshold }]);
  return levies.length > 0 ? Object.fromEntries(levies) : undefined;
}

/** What one game costs the hall itself in tax. */
export function taxOwedOn(
  game: { readonly stakes: Santim; readonly commission: Santim },
  taxes: GameTaxes | undefined,
): Santim {
  return sum([taxOn(game.stakes, taxes?.stakes), taxOn(game.commission, taxes?.commission)]);
}
