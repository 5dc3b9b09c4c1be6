import type { ShiftCloseOnWire } from '@bingo-hall/shared/contract';
import { gamesLink } from '../games/links';
import type { Located } from '../providers/records';
import { RESOURCES } from '../providers/sources';

export type Shift = Located<ShiftCloseOnWire>;

export const CASH_LINES = [
  'stakes',
  'prizesPaid',
  'expectedCash',
  'countedCash',
  'difference',
] as const;
export const DETAIL_LINES = [
  'totalBonus',
  'jackpotSetAside',
  'jackpotPaid',
  'unclaimedPrizes',
  'openPrizes',
] as const;

export function sheetLink({ id }: Shift): string {
  return `/${RESOURCES.shifts}/${id}/show`;
}

export function shiftGamesLink({ games, lastGameNumber: lastNumber }: Shift): string {
  return games === 0 ? '' : gamesLink({ firstNumber: lastNumber - games + 1, lastNumber });
}
