import { z } from 'zod';
import { fieldRefusal } from '../refusals';
import { MAX_PIN_DIGITS, MIN_PIN_DIGITS, readPin } from '../till';
import { birr, cashierName, day, dayRange, identified, idParams, instant } from './fields';
import { refusedAs } from './refused-as';

const MALFORMED = refusedAs(fieldRefusal('pin', 'pinMalformed', MIN_PIN_DIGITS, MAX_PIN_DIGITS));

/** Text, since a number would lose the zeros that a PIN may begin with. */
const pin = z
  .string('must be digits in quotes, such as "0412"')
  .max(100, MALFORMED)
  .transform(readPin)
  .pipe(z.string(MALFORMED));
const name = z.string().max(200);

const cashier = z.object({
  ...identified,
  name: z.string(),
  isActive: z.boolean(),
  /** Set while five wrong PINs keep the cashier out. */
  lockedUntil: instant.nullable(),
});

export type CashierOnWire = z.output<typeof cashier>;

const cashierFigures = z.object({
  ...identified,
  /** Null for the games that were started with no cashier signed in. */
  cashier: cashierName,
  games: z.int(),
  cardsAGame: z.number(),
  stakes: birr,
  shifts: z.int(),
  shortShifts: z.int(),
  /** What the short shifts lacked, and what the others had too much. Neither is negative. */
  shortages: birr,
  surpluses: birr,
  /** Cash that they recorded as collected, and that the owner says never arrived. */
  disputed: birr,
  voidRequests: z.int(),
  voids: z.int(),
  unclaimedGames: z.int(),
  redraws: z.int(),
  unsoldClaims: z.int(),
  /** Up to three cards that won again and again, beside the wins that chance alone gives on average. */
  repeatWinningCards: z.array(z.object({ card: z.int(), wins: z.int(), byChance: z.number() })),
});

export type CashierFiguresOnWire = z.output<typeof cashierFigures>;

export const staffSchemas = {
  staff: { response: z.array(cashier) },
  addCashier: { body: z.object({ name, pin }), response: cashier },
  /** A field that is left out keeps its value. A new PIN, or `isActive: true`, lifts a lock. */
  updateCashier: {
    params: idParams,
    body: z.object({ name, pin, isActive: z.boolean() }).partial(),
    response: cashier,
  },
  signInCashier: {
    params: idParams,
    body: z.object({ pin }),
    response: z.object({ token: z.string(), expiresAt: instant, cashier: cashierName }),
  },
  /** Without dates, the last 30 days. */
  cashierReport: {
    query: dayRange,
    response: z.object({ startDate: day, endDate: day, cashiers: z.array(cashierFigures) }),
  },
};
