import { z } from 'zod';
import { rateFromFraction, rateToFraction } from '../money';
import { fieldRefusal } from '../refusals';
import { hasPercentSign, parseTypedPercent, TAX_BASES } from '../tax';
import { birr, birrInput, day, dayInput, done, identified, idParams } from './fields';
import { oneOf, typedNumber } from './fields';
import { refusedAs } from './refused-as';

const OUT_OF_RANGE = refusedAs(fieldRefusal('rate', 'taxRateOutOfRange'));

/** Text is a fraction too, unless it has a percent sign. */
function readRate(given: unknown): unknown {
  if (typeof given !== 'string') return given;
  if (/^\s*-?\d*\.?\d+\s*$/.test(given)) return Number(given);
  const rate = hasPercentSign(given) ? parseTypedPercent(given) : undefined;
  return rate === undefined ? given : rateToFraction(rate);
}

const rateInput = z.preprocess(
  readRate,
  z
    .number(OUT_OF_RANGE)
    .min(0, OUT_OF_RANGE)
    .max(1, OUT_OF_RANGE)
    .refine(
      // A fraction that a program has worked out, such as 7.15 / 100, is off in its last digit.
      (rate) => Math.abs(rateToFraction(rateFromFraction(rate)) - rate) < 1e-12,
      refusedAs(fieldRefusal('rate', 'taxRateTooFine')),
    ),
);

/** `rate` is a fraction. An amount that is above `threshold` is taxed whole. */
export const levy = z.object({ rate: z.number(), threshold: birr });

export const taxRuleTerms = levy.extend({ base: z.enum(TAX_BASES), from: day });

const taxRule = taxRuleTerms.extend({
  ...identified,
  /** A game has started under it, so it cannot be deleted. */
  isUsed: z.boolean(),
  /** It is today's rule for its base. */
  isInForce: z.boolean(),
});

export type TaxRuleOnWire = z.output<typeof taxRule>;

export const taxSchemas = {
  /** The latest day first. */
  taxRules: { response: z.array(taxRule) },
  addTaxRule: {
    body: z.object({
      base: oneOf(TAX_BASES),
      rate: rateInput,
      threshold: typedNumber(birrInput.default(0)),
      from: dayInput,
    }),
    response: taxRule,
  },
  deleteTaxRule: { params: idParams, response: done },
};
