import { z } from 'zod';
import { MAX_CARD_NUMBER, ballLabel, parseBall } from '../cards';
import { isWholeSantim } from '../money';

const MAX_BIRR = 1_000_000_000;

export const birr = z.number();
export const birrInput = z
  .number()
  .min(0)
  .max(MAX_BIRR)
  .refine(isWholeSantim, 'must have at most two decimals');

export const instant = z.iso.datetime({ offset: true });
export const day = z.iso.date();
export const cardNumber = z.int().min(1).max(MAX_CARD_NUMBER);

/** Whole numbers in a path or a query arrive as text. */
export const digits = z
  .string()
  .trim()
  .regex(/^\d{1,9}$/, 'must be a whole number')
  .transform(Number);

export const ballInput = z.string().transform((label, context) => {
  const ball = parseBall(label);
  if (ball !== undefined) return ballLabel(ball);
  context.addIssue(`${JSON.stringify(label.slice(0, 12))} is not a ball from B1 to O75`);
  return z.NEVER;
});

export function oneOf<const Values extends readonly [string, ...string[]]>(
  values: Values,
): z.ZodEnum<{ [Value in Values[number]]: Value }> {
  const error = ({ input }: { input?: unknown }): string => {
    const given = typeof input === 'string' ? JSON.stringify(input.slice(0, 40)) : 'this';
    return `${given} is not one of ${values.join(', ')}`;
  };
  return z.enum(values, { error });
}

export const identified = { _id: z.string(), id: z.string() };
export const done = z.object({ message: z.string() });
