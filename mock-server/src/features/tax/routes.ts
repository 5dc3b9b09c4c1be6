import { addisDay } from '@bingo-hall/shared/calendar';
import type { TaxRuleOnWire } from '@bingo-hall/shared/contract';
import { fieldRefusal, refusal } from '@bingo-hall/shared/refusals';
import { levyFromWire, levyToWire, MAX_TAX_RULES, rulesInForce } from '@bingo-hall/shared/tax';
import type { Trx } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import type { ContextOf, Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { lockHall } from '../../domain/halls/halls';
import { taxRulesOf, type StoredTaxRule } from '../../domain/tax/tax-rules';
import { Refused } from '../../plumbing/http/refused';

function ruleOnWire(rule: StoredTaxRule, all: StoredTaxRule[], now: Date): TaxRuleOnWire {
  const { id, base, from } = rule;
  return {
    ...{ _id: id, id, base, from, ...levyToWire(rule) },
    isUsed: rule.is_used === 1,
    isInForce: rulesInForce(all, addisDay(now)).includes(rule),
  };
}

function detailsOf(rule: StoredTaxRule): Record<string, unknown> {
  const { rate, threshold } = levyToWire(rule);
  return { id: rule.id, taxBase: rule.base, taxRate: rate, threshold, fromDay: rule.from };
}

async function addRule(trx: Trx, context: ContextOf<'addTaxRule'>): Promise<TaxRuleOnWire> {
  const { hallId, body, now, random } = context;
  const { base, from } = body;
  if (from < addisDay(now)) throw new Refused(fieldRefusal('from', 'taxRuleInThePast'));
  await lockHall(trx, hallId);
  const others = await taxRulesOf(trx, hallId);
  if (others.some((other) => other.base === base && other.from === from)) {
    throw new Refused(fieldRefusal('from', 'taxRuleTwice'));
  }
  if (others.length >= MAX_TAX_RULES) throw new Refused(refusal('tooManyTaxRules', MAX_TAX_RULES));

  const columns = { id: random.id(), base, ...levyFromWire(body), is_used: 0 } as const;
  await trx
    .insertInto('tax_rules')
    .values({ ...columns, hall_id: hallId, from_day: from, created_at: now.toISOString() })
    .execute();
  const rule = { ...columns, from };
  await audit(trx, context, 'add-tax-rule', detailsOf(rule));
  return ruleOnWire(rule, [...others, rule], now);
}

async function deleteRule(trx: Trx, context: ContextOf<'deleteTaxRule'>): Promise<void> {
  await lockHall(trx, context.hallId);
  const rule = (await taxRulesOf(trx, context.hallId)).find(({ id }) => id === context.params.id);
  if (!rule) throw new Refused(refusal('taxRuleNotFound'), 404);
  if (rule.is_used) throw new Refused(refusal('taxRuleUsed'));
  await trx.deleteFrom('tax_rules').where('id', '=', rule.id).execute();
  await audit(trx, context, 'delete-tax-rule', detailsOf(rule));
}

export const taxRoutes = {
  async taxRules({ db, hallId, now }) {
    const rules = await taxRulesOf(db, hallId);
    return rules.map((rule) => ruleOnWire(rule, rules, now));
  },

  addTaxRule: (context) =>
    writeOnce(context, { addTaxRule: context.body }, (trx) => addRule(trx, context)),

  deleteTaxRule: (context) =>
    writeOnce(context, { deleteTaxRule: context.params }, async (trx) => {
      await deleteRule(trx, context);
      return { message: 'Tax rule deleted' };
    }),
} satisfies Partial<Routes>;
