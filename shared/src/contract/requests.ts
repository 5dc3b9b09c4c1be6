import { z } from 'zod';
import { GAME_KINDS, GAME_STATUSES } from '../games';
import { ATTENTION_KINDS, PAYMENT_METHODS, REQUEST_KINDS, REQUEST_STATUSES } from '../network';
import { secret } from './accounts';
import {
  accountName,
  birr,
  birrInput,
  cashierName,
  dayInput,
  done,
  identified,
  idParams,
  instant,
  oneOf,
  shortText,
  typedNumber,
} from './fields';
import { gameParams } from './games';
import { listQuery } from './lists';

const request = z.object({
  ...identified,
  createdAt: instant,
  admin: accountName,
  cashier: cashierName,
  kind: z.enum(REQUEST_KINDS),
  status: z.enum(REQUEST_STATUSES),
  /** The credit asked for, or the commission that a void returns. */
  amount: birr,
  paymentMethod: z.enum(PAYMENT_METHODS).nullable(),
  reference: z.string(),
  reason: z.string(),
  game: z
    .object({
      gameId: z.string(),
      gameNumber: z.int(),
      gameType: z.enum(GAME_KINDS),
      status: z.enum(GAME_STATUSES),
      /** How the draw came out, for whoever decides. A hall is not told. */
      draw: z
        .object({
          calls: z.int(),
          winningCalls: z.int(),
          winningCard: z.int(),
          houseWin: z.boolean(),
          winnerCards: z.array(z.int()),
          payoutToWinner: birr,
        })
        .optional(),
    })
    .nullable(),
  answer: z.string(),
  answeredAt: instant.nullable(),
  answeredBy: z.string().nullable(),
  /** The top-up that granted the credit. */
  transactionId: z.string().nullable(),
  /** That top-up has since been taken back. The status stays `granted`. */
  isReversed: z.boolean(),
});

export type RequestOnWire = z.output<typeof request>;

const attentionItem = z.object({
  ...identified,
  kind: z.enum(ATTENTION_KINDS),
  createdAt: instant,
  admin: accountName,
  request: request.optional(),
  gameId: z.string().optional(),
  gameNumber: z.int().optional(),
  wallet: birr.optional(),
  daysLeft: z.number().optional(),
});

export type AttentionOnWire = z.output<typeof attentionItem>;

const explanation = shortText.min(1, 'must not be empty');

export const requestSchemas = {
  requestCredit: {
    body: z.object({
      amount: typedNumber(birrInput),
      paymentMethod: oneOf(PAYMENT_METHODS),
      reference: shortText.default(''),
    }),
    response: request,
  },
  /** For a game that is void or already asked about, the answer is that earlier request. */
  requestVoid: {
    params: gameParams,
    body: z.object({
      reason: explanation,
      /** Unless it is false, the open shift gets a refund for a game of its own that has no winner. */
      refundsStakes: z.boolean().optional(),
    }),
    response: request,
  },
  /** A hall's own or, for a reseller and the super-admin, those of their halls. */
  requests: {
    query: listQuery(
      {
        /** Part of the hall's username. */
        q: shortText,
        kind: oneOf(REQUEST_KINDS),
        status: oneOf(REQUEST_STATUSES),
        isHost: z.boolean(),
        startDate: dayInput,
        endDate: dayInput,
      },
      ['id', 'createdAt'],
    ),
    response: z.array(request),
  },
  grantRequest: {
    params: idParams,
    body: z.object({
      password: secret,
      pricePaid: typedNumber(birrInput.optional()),
      answer: shortText.default(''),
    }),
    response: request,
  },
  refuseRequest: { params: idParams, body: z.object({ answer: explanation }), response: request },
  attention: {
    query: listQuery({ isHost: z.boolean() }, ['id']).pick({ filter: true }),
    response: z.array(attentionItem),
  },
  /** Takes an unclaimed jackpot, a redraw or a forged claim off the list. */
  dismissAlert: { params: idParams, response: done },
};
