import { z } from 'zod';
import { GATED_FEATURES, isSameUsername, MIN_SECRET_LENGTH, ROLES, usernameKey } from '../access';
import { MAX_PREFIXES } from '../network';
import {
  accountName,
  birr,
  birrInput,
  done,
  identified,
  instant,
  oneOf,
  typedNumber,
} from './fields';

const MAX_SECRET_LENGTH = 200;

export const username = z
  .string()
  .trim()
  .min(1, 'must not be empty')
  .max(64)
  .regex(
    /^[^\p{C}\p{Default_Ignorable_Code_Point}]*$/u,
    'must not hold control or invisible characters',
  );
export const secret = z.string().min(1, 'must not be empty').max(MAX_SECRET_LENGTH);

export const newSecret = z
  .string()
  .min(MIN_SECRET_LENGTH, `must have at least ${MIN_SECRET_LENGTH} characters`)
  .max(MAX_SECRET_LENGTH);

export const prefixes = z
  .array(username.transform(usernameKey))
  .min(1, 'must hold at least one')
  .max(MAX_PREFIXES);

const registration = z
  .object({
    username,
    password: newSecret,
    initialWallet: typedNumber(birrInput.default(0)),
    /** What the hall paid for its first credit. */
    pricePaid: typedNumber(birrInput.optional()),
    ownerPasscode: newSecret.optional(),
    role: oneOf(['operator', 'reseller']).default('operator'),
    /** A reseller looks after the halls whose names begin with one of these. */
    prefixes: prefixes.optional(),
    /** Needed when the prefixes take in halls that exist already. */
    masterKey: secret.optional(),
    isTest: z.boolean().default(false),
    isRetired: z.boolean().default(false),
  })
  .superRefine((body, context) => {
    for (const field of ['password', 'ownerPasscode'] as const) {
      if (!isSameUsername(body[field] ?? '', body.username)) continue;
      context.addIssue({ code: 'custom', path: [field], message: 'must not be the username' });
    }
  });

export const accountSchemas = {
  login: {
    body: z.object({ username, password: secret }),
    response: z.object({
      token: z.string(),
      username: z.string(),
      adminId: z.string().optional(),
      role: z.enum(ROLES).optional(),
      /** The halls of an owner or an accountant, whose own id is `adminId`. */
      halls: z.array(accountName).optional(),
    }),
  },
  logout: { response: done },
  validateToken: { response: z.object({ valid: z.boolean() }) },
  gate: {
    body: z.object({ feature: oneOf(GATED_FEATURES), username, passcode: secret }),
    response: z.object({ token: z.string(), expiresAt: instant }),
  },
  register: {
    body: registration,
    response: z.object({
      ...identified,
      message: z.string(),
      username: z.string(),
      wallet: birr,
      /** The top-up that gave it its first credit. */
      transactionId: z.string().optional(),
      /** Present once, and only when the server made it up. */
      ownerPasscode: z.string().optional(),
    }),
  },
  issueBonusTicket: { response: z.object({ ticket: z.string() }) },
  redeemBonusTicket: {
    body: z.object({ ticket: secret }),
    response: z.object({ adminId: z.string(), username: z.string() }),
  },
};
