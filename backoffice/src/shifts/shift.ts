import type { ShiftCloseOnWire } from '@bingo-hall/shared/contract';
import type { Located } from '../api';
import { gamesLink } from '../games/links';
import type { Catalogue } from '../i18n';
import { recordLink } from '../ui';

export type Shift = Located<ShiftCloseOnWire>;
export type ShiftAmount = keyof Catalogue['shifts']['amounts'];

export const CASH_LINES: ShiftAmount[] = [
  'stakes',
  'prizesPaid',
  'taxWithheld',
  'expectedCash',
  'countedCash',
  'difference',
];
/** A close that was made with no shift has at most the first of these. */
export const TILL_ONLY_LINES: ShiftAmount[] = [
  'openingCash',
  'refunds',
  'expenses',
  'collected',
  'added',
];
export const DETAIL_LINES: ShiftAmount[] = [
  'totalBonus',
  'jackpotSetAside',
  'jackpotPaid',
  'unclaimedPrizes',
  'openPrizes',
];
/** What can change after a close. */
export const LATER_LINES = ['expectedCash', 'countedCash', 'difference'] as const;
export type LaterAmount = (typeof LATER_LINES)[number];

/** Undefined for a count that was not made, and for a difference that cannot be known. */
export function amountIn(shift: Shift, name: ShiftAmount): number | undefined {
  const isUnknown = name === 'difference' || (name === 'countedCash' && shift.shiftId !== null);
  return isUnknown && !shift.isCompared ? undefined : shift[name];
}

/** The same, with all that has reached the shift since its close. */
export function finalAmountIn(shift: Shift, name: LaterAmount): number | undefined {
  return shift.later ? (shift.later[name] ?? undefined) : amountIn(shift, name);
}

export function sheetLink({ deployment, _id }: Shift): string {
  return recordLink('shifts', deployment, _id);
}

export function shiftGamesLink({ games, lastGameNumber: lastNumber }: Shift): string {
  return games === 0 ? '' : gamesLink({ firstNumber: lastNumber - games + 1, lastNumber });
}
