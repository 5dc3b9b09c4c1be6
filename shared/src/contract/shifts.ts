import { z } from 'zod';
import {
  birr,
  birrInput,
  dayInput,
  identified,
  idParams,
  instant,
  plainText,
  typedNumber,
} from './fields';
import { listQuery } from './lists';

const shiftClose = z.object({
  ...identified,
  number: z.int(),
  cashier: z.string(),
  /** The close before this one; null for a hall's first. */
  since: instant.nullable(),
  closedAt: instant,
  /** The games started in the shift are those after `lastGameNumber - games`. */
  games: z.int(),
  lastGameNumber: z.int(),
  /** Games of any shift that were voided in this one. Their money is taken off its figures. */
  voidedGames: z.int(),
  stakes: birr,
  prizesPaid: birr,
  totalBonus: birr,
  jackpotSetAside: birr,
  jackpotPaid: birr,
  unclaimedPrizes: birr,
  /** At the moment of the close, whenever their games started. */
  openPrizes: birr,
  expectedCash: birr,
  countedCash: birr,
  difference: birr,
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
      countedCash: typedNumber(birrInput),
    }),
    response: shiftClose,
  },
};
