import { z } from 'zod';
import { daysBetween } from '../calendar';
import { GAME_KINDS } from '../games';
import {
  HALL_SUMS,
  JOURNAL_ACCOUNT_NAMES,
  JOURNAL_ENTRY_KINDS,
  MAX_STATEMENT_DAYS,
  STATEMENT_CHECKS,
  TRADE_SUMS,
} from '../statements';
import { TAX_BASES } from '../tax';
import { TILL_MOVEMENT_KINDS } from '../till';
import {
  birr,
  birrInput,
  day,
  dayInput,
  dayRange,
  done,
  idParams,
  instant,
  isInOrder,
  REVERSED,
  typedNumber,
} from './fields';

/** Null where the price of some credit is not known. */
const amount = birr.nullable();

type SumSchema<Lines> = z.ZodObject<Record<keyof Lines & string, typeof amount>>;

function sumOf<Lines extends object>(lines: Lines): SumSchema<Lines> {
  const shape = Object.fromEntries(Object.keys(lines).map((line) => [line, amount]));
  return z.object(shape) as SumSchema<Lines>;
}

function sumsOf<Sums extends Record<string, object>>(sums: Sums) {
  const shape = Object.entries(sums).map(([name, lines]) => [name, sumOf(lines)]);
  return z.object(Object.fromEntries(shape) as { [Name in keyof Sums]: SumSchema<Sums[Name]> });
}

const ofHall = { adminId: z.string().optional() };

const month = z
  .object({ startDate: dayInput, endDate: dayInput })
  .refine(isInOrder, REVERSED)
  .refine(({ startDate, endDate }) => daysBetween(startDate, endDate) < MAX_STATEMENT_DAYS, {
    path: ['endDate'],
    error: `must leave the statement at most ${MAX_STATEMENT_DAYS} days long`,
  });

/** Credit that was bought or sold. A reversal has the opposite amount and price. */
const deal = z.object({
  id: z.string(),
  date: day,
  isSale: z.boolean(),
  counterparty: z.string(),
  amount: birr,
  price: amount,
  /** No price came with it and it stands, so one can be entered, or one that was entered corrected. */
  takesPrice: z.boolean(),
  note: z.string(),
});

const check = z.object({ name: z.enum(STATEMENT_CHECKS), stated: birr, expected: birr });

/** A debit is positive and a credit negative. */
const journalEntry = z.object({
  /** The same in every export. */
  id: z.string(),
  date: day,
  kind: z.enum(JOURNAL_ENTRY_KINDS),
  note: z.string(),
  lines: z.array(z.object({ account: z.enum(JOURNAL_ACCOUNT_NAMES), amount: birr })),
});

const earningFacts = {
  creditUsed: birr,
  /** The part of that which has no price. */
  unpricedCredit: birr,
  /** The earnings if that part had been free. */
  earnedAtMost: birr,
  /** Those of the period, and every earlier one that came with no price. Newest first. */
  deals: z.array(deal),
};

const gameFigures = {
  games: z.int(),
  stakes: birr,
  commission: birr,
  prizesPaid: birr,
  hallShare: birr,
};

/** One void, one game's end, or one day's offline games. Its figures are what it changed. */
const laterChange = z.object({
  kind: z.enum(['void', 'offline', 'end']),
  playedOn: day,
  arrivedOn: day,
  firstNumber: z.int(),
  lastNumber: z.int(),
  ...gameFigures,
  taxWithheld: birr,
  taxOwed: birr,
  earned: amount,
});

const close = z.object({
  id: z.string(),
  number: z.int(),
  closedAt: instant,
  cashier: z.string(),
  expectedCash: birr,
  /** Null where there is no count to compare. */
  difference: birr.nullable(),
});

/** A reversal's amount is negative. */
const movement = z.object({
  id: z.string(),
  at: instant,
  kind: z.enum(TILL_MOVEMENT_KINDS),
  amount: birr,
  note: z.string(),
  by: z.string(),
});

const hallStatement = z.object({
  sums: sumsOf(HALL_SUMS),
  ...earningFacts,
  kinds: z.array(z.object({ kind: z.enum(GAME_KINDS), ...gameFigures })),
  days: z.array(
    z.object({ date: day, ...gameFigures, bonuses: birr, taxWithheld: birr, taxOwed: birr }),
  ),
  openGames: z.int(),
  closes: z.array(close),
  movements: z.array(movement),
  /** Those that were in force on any of its days, oldest first. */
  taxRules: z.array(
    z.object({ base: z.enum(TAX_BASES), rate: z.number(), threshold: birr, from: day }),
  ),
  /** What reached the period after its end. The statement's figures include it. */
  laterChanges: z.array(laterChange),
  /** What reached an earlier period during this one. They do not. */
  earlierChanges: z.array(laterChange),
  checks: z.array(check),
  journal: z.array(journalEntry),
});

const tradeStatement = z.object({
  sums: sumsOf(TRADE_SUMS),
  halls: z.array(
    z.object({
      id: z.string(),
      username: z.string(),
      sold: birr,
      refunded: birr,
      received: amount,
      cost: amount,
      margin: amount,
    }),
  ),
  deals: earningFacts.deals,
  checks: z.array(check),
  journal: z.array(journalEntry),
});

const enteredPrice = {
  params: idParams,
  body: z.object({
    pricePaid: typedNumber(birrInput),
    /** Every other purchase that lacks a price, or every other such sale, gets one at the same rate. */
    isForAll: z.boolean().default(false),
  }),
  response: done,
};

export type DealOnWire = z.output<typeof deal>;
export type JournalEntryOnWire = z.output<typeof journalEntry>;
export type LaterChangeOnWire = z.output<typeof laterChange>;
export type StatementCheckOnWire = z.output<typeof check>;

export const statementSchemas = {
  earnings: {
    query: dayRange,
    response: z.object({ earnings: sumOf(HALL_SUMS.earnings), ...earningFacts }),
  },
  earningHours: {
    query: dayRange,
    response: z.object({
      /** The days that were read, which are the last of a long period. */
      startDate: day,
      endDate: day,
      /** On how many Sundays, Mondays and so on the hall played. */
      daysPlayed: z.array(z.int()),
      hours: z.array(
        z.object({ weekday: z.int(), hour: z.int(), games: z.int(), hallShare: birr }),
      ),
    }),
  },
  /** What the earnings' two lines of these names add up. Newest first. */
  tillCosts: {
    query: dayRange,
    response: z.object({
      expenses: z.array(movement),
      shortages: z.array(close.extend({ shortage: birr })),
    }),
  },
  hallStatement: { query: month.safeExtend(ofHall), response: hallStatement },
  tradeStatement: { query: month, response: tradeStatement },
  enterPrice: { ...enteredPrice, query: z.object(ofHall) },
  enterTradePrice: enteredPrice,
};
