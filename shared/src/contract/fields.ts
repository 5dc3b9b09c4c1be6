import { z } from 'zod';
import { addisDay } from '../calendar';
import { MAX_CARD_NUMBER, ballLabel, parseBall } from '../cards';
import { isWholeSantim, parseTypedBirr } from '../money';

const MAX_BIRR = 1_000_000_000;

export const birr = z.number();
const birrFrom = (least: number): z.ZodNumber =>
  z.number().min(least).max(MAX_BIRR).refine(isWholeSantim, 'must have at most two decimals');
export const birrInput = birrFrom(0);
export const signedBirrInput = birrFrom(-MAX_BIRR);

export const instant = z.iso.datetime({ offset: true });
export const instantOfEra = instant.regex(/^[12]\d{3}-/, 'must be a time of this era');
export const day = z.iso.date();
export const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });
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

/** Another account, as a row of a list names it. */
export const accountName = z.object({ ...identified, username: z.string() });

/** The cashier who did something. It is null when none had signed in. */
export const cashierName = z.object({ id: z.string(), name: z.string() }).nullable();

export const adminParams = z.object({ adminId: z.string() });
export const idParams = z.object({ id: z.uuid() });

/** A time without an offset is Addis time. */
export const instantInput = z
  .string()
  .trim()
  .regex(/^[12]\d{3}-/, 'must be a date and time such as 2026-09-11T14:30')
  .transform((text) =>
    text
      .replace(' ', 'T')
      .replace(/T\d\d:\d\d(?!:)/, '$&:00')
      .replace(/T[\d:.]+$/, '$&+03:00'),
  )
  .pipe(z.iso.datetime({ offset: true, error: 'must be a date and time that exists' }))
  .transform((text) => new Date(text).toISOString());

const NO_SUCH_DAY = 'must be a date that exists, such as 2026-09-11';

/** A day, or an instant on it. */
export const dayInput = z.union(
  [z.iso.date(NO_SUCH_DAY), instantInput.transform((text) => addisDay(new Date(text)))],
  NO_SUCH_DAY,
);

/** Forms send numbers as they were typed, and an empty box as an empty text. */
export function typedNumber<Output>(value: z.ZodType<Output>): z.ZodType<Output> {
  const read = (given: unknown): unknown => {
    if (typeof given !== 'string') return given ?? undefined;
    const text = given.trim();
    if (text === '') return undefined;
    // A negative amount is read too, so that it is refused for being negative.
    const size = parseTypedBirr(text.replace(/^-/, ''));
    if (size === undefined) return given;
    return text.startsWith('-') ? -size : size;
  };
  return z.preprocess(read, value);
}

export function distinct<Item>(
  item: z.ZodType<Item, Item>,
  max: number,
): z.ZodType<Item[], Item[]> {
  return z
    .array(item)
    .max(max)
    .refine((items) => new Set(items).size === items.length, 'must not hold a value twice');
}

export const weekdays = distinct(z.int().min(0).max(6), 7);
export const hourSlots = distinct(
  z.string().regex(/^([01]\d|2[0-3]):00$/, 'must be an hour such as 14:00'),
  24,
);

export const plainText = z
  .string()
  .trim()
  .regex(/^[\P{Cc}\n\r\t]*$/u, 'must not hold control characters');

export const shortText = plainText.max(300);

export function isInOrder({
  startDate,
  endDate,
}: {
  startDate?: string;
  endDate?: string;
}): boolean {
  return startDate === undefined || endDate === undefined || startDate <= endDate;
}

export const REVERSED = { path: ['endDate'], error: 'must not be before startDate' };
export const dayRange = z
  .object({ startDate: dayInput.optional(), endDate: dayInput.optional() })
  .refine(isInOrder, REVERSED);
