import { z } from 'zod';
import { TRANSACTION_KINDS } from '../network';
import { secret, username } from './accounts';
import {
  accountName,
  adminParams,
  birr,
  birrInput,
  dayInput,
  identified,
  idParams,
  instant,
  oneOf,
  shortText,
  signedBirrInput,
  typedNumber,
} from './fields';
import { listQuery } from './lists';

/** A reversal has the parties of what it reverses, and the opposite amount and price. */
const transaction = z.object({
  ...identified,
  date: instant,
  kind: z.enum(TRANSACTION_KINDS),
  fromAdmin: accountName,
  toAdmin: accountName,
  amount: birr,
  pricePaid: birr.nullable(),
  /** The recipient's wallet just afterwards. */
  wallet: birr,
  note: z.string(),
  reverses: z.string().nullable(),
  isReversed: z.boolean(),
});

export type TransactionOnWire = z.output<typeof transaction>;

export const walletSchemas = {
  topUp: {
    params: adminParams,
    body: z.object({
      amount: typedNumber(signedBirrInput).describe(
        "Aimed at the super-admin's own wallet, it issues credit. A negative amount aimed at the sender changes nothing.",
      ),
      username: username.describe("The sender's, or the recipient's."),
      password: secret.describe("Always the sender's."),
      pricePaid: typedNumber(birrInput.optional()),
      note: shortText.default(''),
    }),
    response: z.object({ message: z.string(), wallet: birr, transaction: transaction.optional() }),
  },
  transactions: {
    query: listQuery(
      {
        /** Part of the recipient's username. */
        q: shortText,
        /** The recipient. */
        adminId: shortText,
        isHost: z.boolean(),
        kind: oneOf(TRANSACTION_KINDS),
        startDate: dayInput,
        endDate: dayInput,
      },
      ['id', 'date'],
    ),
    response: z.array(transaction),
  },
  transaction: { params: idParams, response: transaction },
  reverseTransaction: {
    params: idParams,
    body: z.object({ note: shortText.min(1, 'must not be empty'), password: secret }),
    response: transaction,
  },
};
