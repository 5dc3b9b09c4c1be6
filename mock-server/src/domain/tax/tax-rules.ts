import type { Day } from '@bingo-hall/shared/calendar';
import { rulesInForce, type TaxRule } from '@bingo-hall/shared/tax';
import { compiledOnce } from '../../db/compiled';
import type { Db, Flag, Trx } from '../../db/tables';

/** A rule as a game or a reserve's terms hold it. */
export interface NamedTaxRule extends TaxRule {
  readonly id: string;
}

export interface StoredTaxRule extends NamedTaxRule {
  readonly is_used: Flag;
}

const selectRules = compiledOnce((db, { hallId }: { hallId: string }) =>
  db
    .selectFrom('tax_rules')
    .select(['id', 'base', 'rate', 'threshold', 'from_day as from', 'is_used'])
    .where('hall_id', '=', hallId)
    .orderBy('from_day', 'desc')
    .orderBy('base', 'desc'),
);

/** The latest day first. */
export function taxRulesOf(db: Db, hallId: string): Promise<StoredTaxRule[]> {
  return selectRules(db, { hallId });
}

/** Those in force today, and those to come. */
export async function taxRulesFrom(db: Db, hallId: string, today: Day): Promise<NamedTaxRule[]> {
  const rules = await taxRulesOf(db, hallId);
  return [...rules.filter(({ from }) => from > today), ...rulesInForce(rules, today)].map(
    ({ id, base, rate, threshold, from }) => ({ id, base, rate, threshold, from }),
  );
}

/** A game has started on this day, so the rules that were in force can no longer be deleted. */
export async function markTaxRulesUsed(
  trx: Trx,
  rules: readonly (NamedTaxRule & { readonly is_used?: Flag })[],
  day: Day,
): Promise<void> {
  const ids = rulesInForce(rules, day).flatMap(({ id, is_used }) => (is_used ? [] : id));
  if (ids.length === 0) return;
  await trx.updateTable('tax_rules').set({ is_used: 1 }).where('id', 'in', ids).execute();
}
