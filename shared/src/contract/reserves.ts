import { z } from 'zod';
import { MAX_BATCH_ITEMS, RESERVE_HOLDS, RESERVE_STATUSES } from '../reserve/limits';
import { secret as password } from './accounts';
import { card } from './cards';
import {
  adminParams,
  birr,
  birrInput,
  cashierName,
  identified,
  idParams,
  instant,
  oneOf,
  typedNumber,
} from './fields';
import { deviceId, patterns, startedGame } from './games';
import { rules } from './halls';
import { offlineGame } from './offline-items';
import { taxRuleTerms } from './tax';

const secret = z.string().max(200);

const state = z.object({
  ...identified,
  status: z.enum(RESERVE_STATUSES),
  /** The size to keep. */
  amount: birr,
  remaining: birr,
  /** All that it has ever been given. A device subtracts all that it has ever spent. */
  funded: birr,
  /** The last game that has arrived, and how far the device's batches have come. */
  lastSequence: z.int(),
  delivered: z.int(),
  renewedAt: instant,
  expiresAt: instant,
  hold: z.enum(RESERVE_HOLDS).nullable(),
  serverTime: instant,
});

export type ReserveState = z.output<typeof state>;

const terms = z.object({
  id: z.string(),
  commissionRate: z.number(),
  rules,
  deckId: z.string(),
  cards: z.array(card),
  /** The hall's own. */
  patterns,
  cashiers: z.array(cashierName.unwrap()),
  /** Those in force and those to come. Absent for a hall that has none. */
  taxRules: z.array(taxRuleTerms).optional(),
});

export type OfflineTermsOnWire = z.output<typeof terms>;

const renewal = state.extend({
  /** Left out when they are those that the device has. */
  terms: terms.optional(),
  till: z.object({
    cashier: cashierName,
    /** Null when no shift is open. */
    shift: z
      .object({
        id: z.string(),
        number: z.int(),
        openedAt: instant,
        openedBy: z.string(),
        openingCash: birr,
      })
      .nullable(),
    lastShiftNumber: z.int(),
    lastCount: birr.nullable(),
  }),
});

const reserve = state.extend({
  deviceId: z.string(),
  createdAt: instant,
  heardAt: instant,
  closedAt: instant.nullable(),
  /** What it held when it was returned or settled. */
  closedWith: birr.nullable(),
  /** The latest intervals in which the device was silent, newest first, with the games that came after each. */
  silences: z.array(
    z.object({
      ...{ from: instant, to: instant, games: z.int(), commission: birr },
      firstNumber: z.int().nullable(),
      lastNumber: z.int().nullable(),
    }),
  ),
  /** What the device sent and the server could not take. None of it is in the books. */
  refused: z.array(
    z.object({
      ...{ id: z.string(), arrivedAt: instant, type: z.string(), reason: z.string() },
      sequence: z.int().nullable(),
      /** As it was sent, in JSON. */
      item: z.string(),
    }),
  ),
});

export type ReserveOnWire = z.output<typeof reserve>;

const closed = z.object({
  ...identified,
  status: z.enum(RESERVE_STATUSES),
  /** What the reserve held, and the part of it that went back to the wallet. */
  amount: birr,
  returned: birr,
  wallet: birr,
});

const cap = z.object({ cap: birr });

export const reserveSchemas = {
  /** Newest first. A reseller names the hall with `adminId`. */
  reserves: { query: z.object({ adminId: z.string().optional() }), response: z.array(reserve) },
  /** For the device that holds the reserve, it changes the size. */
  keepReserve: {
    body: z.object({
      deviceId,
      amount: typedNumber(birrInput.refine((amount) => amount > 0, 'must be above 0')),
      /** A device that makes the secret itself still has it when the answer is lost. */
      secret: secret.min(32).optional(),
    }),
    /** The secret is given once, to the request that makes the reserve and to its repeats. */
    response: renewal.extend({ secret: z.string().optional() }),
  },
  renewReserve: {
    params: idParams,
    body: z.object({ secret, termsId: z.string().max(100).optional() }),
    response: renewal,
  },
  returnReserve: {
    params: idParams,
    body: z.object({ secret: secret.default(''), lastSequence: z.int32().min(0) }),
    response: closed,
  },
  deliverGame: {
    params: idParams,
    body: offlineGame.extend({ secret: secret.optional() }),
    response: startedGame,
  },
  deliverBatch: {
    params: idParams,
    body: z.object({
      secret: secret.optional(),
      from: z
        .int32()
        .min(0)
        .max(1_000_000_000)
        .describe(
          'The place of the first item in all that the device has ever had to deliver, from 0.',
        ),
      isOldest: z
        .boolean()
        .default(false)
        .describe('The device has nothing older, so a gap before the first game cannot be filled.'),
      /** Each is read by itself, so that one which is malformed holds up no other. */
      items: z.array(z.unknown()).max(MAX_BATCH_ITEMS),
    }),
    response: state.extend({ refusedCount: z.int() }),
  },
  settleReserve: {
    params: idParams,
    body: z.object({ outcome: oneOf(['refund', 'forfeit']), password }),
    response: closed,
  },
  reserveCap: { params: adminParams, response: cap },
  /** 0 switches reserves off. */
  setReserveCap: {
    params: adminParams,
    body: z.object({ cap: typedNumber(birrInput) }),
    response: cap,
  },
  acceptGames: { response: z.object({ games: z.int() }) },
};
