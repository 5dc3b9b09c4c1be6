import { z } from 'zod';
import {
  birr,
  birrInput,
  dayInput,
  identified,
  idParams,
  instant,
  plainText,
  signedBirrInput,
  typedNumber,
} from './fields';
import { listQuery } from './lists';
import { laterChange, tillLines } from './till';

const shiftClose = z.object({
  ...identified,
  number: z.int(),
  cashier: z.string(),
  /** The shift of the till that it closed, which has the movements. Null for a close by itself. */
  shiftId: z.string().nullable(),
  /** When the shift was opened, or else the close before this one. Null for a hall's first. */
  since: instant.nullable(),
  closedAt: instant,
  /** The games started in the shift are those after `lastGameNumber - games`. */
  games: z.int(),
  lastGameNumber: z.int(),
  /** Games of any shift that were voided in this one. */
  voidedGames: z.int(),
  ...tillLines.shape,
  totalBonus: birr,
  jackpotSetAside: birr,
  jackpotPaid: birr,
  unclaimedPrizes: birr,
  /** At the moment of the close, whenever their games started. */
  openPrizes: birr,
  /** Won in games that were still open, less tax. If the winners were paid, the till is short by this much. */
  unendedPrizes: birr,
  expectedCash: birr,
  countedCash: birr,
  /** False when nothing was counted, or a shift paid out more than it took and gave no opening cash. */
  isCompared: z.boolean(),
  /** Counted less expected, or 0 when the two cannot be compared. */
  difference: birr,
  later: laterChange,
});

export type ShiftCloseOnWire = z.output<typeof shiftClose>;

export const shiftSchemas = {
  shiftCloses: {
    query: listQuery({ startDate: dayInput, endDate: dayInput }, ['id', 'closedAt']),
    response: z.array(shiftClose),
  },
  shiftClose: { params: idParams, response: shiftClose },
  closeShift: {
    body: z.object({
      cashier: plainText.min(1, 'must not be empty').max(100),
      /** With it, `countedCash` is all that the till holds. Without it, it is what the till gained. */
      openingCash: typedNumber(birrInput.optional()),
      countedCash: typedNumber(signedBirrInput),
    }),
    response: shiftClose,
  },
};
