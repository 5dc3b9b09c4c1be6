import { z } from 'zod';
import { COLLECTION_STATES, TILL_LINE_NAMES, TILL_MOVEMENT_KINDS, type TillLine } from '../till';
import {
  birr,
  birrInput,
  cashierName,
  identified,
  idParams,
  instant,
  oneOf,
  shortText,
  typedNumber,
} from './fields';

export const tillLines = z.object(
  Object.fromEntries(TILL_LINE_NAMES.map((name) => [name, birr])) as Record<TillLine, typeof birr>,
);

const movement = z.object({
  ...identified,
  shiftId: z.string(),
  createdAt: instant,
  kind: z.enum(TILL_MOVEMENT_KINDS),
  /** A reversal has the kind and the amount of the movement that it takes back. */
  amount: birr,
  note: z.string(),
  gameId: z.string().nullable(),
  gameNumber: z.int().nullable(),
  reverses: z.string().nullable(),
  isReversed: z.boolean(),
  collection: z.enum(COLLECTION_STATES).nullable(),
  cashier: cashierName,
  /** The cashier's name, or else the username of whoever recorded it. */
  by: z.string(),
});

export type TillMovementOnWire = z.output<typeof movement>;

/** How a closed shift stands with what reached it after its close, such as games from an outage. */
export const laterChange = z
  .object({ expectedCash: birr, countedCash: birr.nullable(), difference: birr.nullable() })
  .optional();

/** The hall's own choice of id, so that a write whose answer was lost is known again after an outage. */
const chosenId = z.uuid().toLowerCase().optional();

export const movementRequest = z.object({
  id: chosenId,
  kind: oneOf(TILL_MOVEMENT_KINDS).optional(),
  amount: typedNumber(birrInput.refine((amount) => amount > 0, 'must be above 0').optional()),
  note: shortText.default(''),
  /** The game whose stakes a refund hands back. */
  gameId: z.string().optional(),
  reverses: z.uuid().toLowerCase().optional(),
});

/** While a shift is open, only the owner and the accountant get its stakes, prizes, tax and expected cash. */
const shift = tillLines.partial({ stakes: true, prizesPaid: true, taxWithheld: true }).extend({
  ...identified,
  number: z.int(),
  /** Who opened it, and so answers for the till. */
  cashier: cashierName,
  openedBy: z.string(),
  openedAt: instant,
  /** What the till should have held: what the shift before left, and what games have moved since. */
  dueOpening: birr.nullable(),
  isOtherOpening: z.boolean(),
  games: z.int(),
  movements: z.array(movement),
  expectedCash: birr.optional(),
  closedAt: instant.nullable(),
  closedBy: z.string().nullable(),
  /** Both are null while it is open, and when the owner closed it without a count. */
  countedCash: birr.nullable(),
  difference: birr.nullable(),
  later: laterChange,
});

export type ShiftOnWire = z.output<typeof shift>;

export const tillSchemas = {
  till: {
    response: z.object({
      shift: shift.nullable(),
      /** The shift that was closed last, and what it counted. */
      lastShiftId: z.string().nullable(),
      lastCount: birr.nullable(),
      /** The stakes less the prizes of the games that have been played with no shift since. */
      cashSinceClose: birr,
      /** Open games that have a winner. */
      unsettledGames: z.array(z.object({ gameId: z.string(), gameNumber: z.int(), paid: birr })),
      /** Collections of any shift that the owner has yet to confirm. */
      collections: z.array(movement),
      /** Games that were played offline under this cashier's name, with no PIN. */
      gamesToAccept: z.int(),
    }),
  },
  openShift: {
    body: z.object({ id: chosenId, openingCash: typedNumber(birrInput) }),
    response: shift,
  },
  shiftSheet: { params: idParams, response: shift },
  /** A reversal needs only `reverses`. Any other movement needs `kind` and `amount`. */
  moveCash: {
    params: idParams,
    body: movementRequest,
    response: movement,
  },
  /** Only the owner may leave the count out, for a shift that was abandoned. */
  closeOpenShift: {
    params: idParams,
    body: z.object({ countedCash: typedNumber(birrInput.optional()) }),
    response: shift,
  },
  answerCollection: {
    params: idParams,
    body: z.object({ isReceived: z.boolean() }),
    response: movement,
  },
};
