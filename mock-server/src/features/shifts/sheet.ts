import { isPersonRole } from '@bingo-hall/shared/access';
import type { ShiftOnWire } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import { expectedCashOf } from '@bingo-hall/shared/till';
import type { Db } from '../../db/tables';
import { actsAsOwner, type Actor } from '../../domain/context/actor';
import { cashOfShift } from '../../domain/games/cash';
import {
  differenceOf,
  findClose,
  laterChangeOf,
  linesOf,
  linesOnWire,
} from '../../domain/till/closes';
import { movementOnWire, movementsOfShift, sumByLine } from '../../domain/till/movements';
import { openingGapOf, type Shift } from '../../domain/till/shifts';

const birrOrNull = (amount: number | null | undefined): number | null =>
  amount === null || amount === undefined ? null : birr(amount);

export async function sheetOf(db: Db, actor: Actor, shift: Shift): Promise<ShiftOnWire> {
  const { id, number, cashier_id: cashierId, opened_by: openedBy } = shift;
  const close = await findClose(db, shift.hall_id, id);
  const movements = await movementsOfShift(db, id);
  const { games, stakes, prizes, tax } = await cashOfShift(db, id);
  const lines = close
    ? linesOf(close)
    : {
        ...sumByLine(movements),
        openingCash: shift.opening_cash,
        stakes,
        prizesPaid: prizes,
        taxWithheld: tax,
      };
  // The cashier counts blind.
  const isShown = close !== undefined || actsAsOwner(actor) || isPersonRole(actor.role);
  return {
    ...{ _id: id, id, number, openedBy, games },
    cashier: cashierId ? { id: cashierId, name: openedBy } : null,
    openedAt: shift.created_at,
    dueOpening: birrOrNull(shift.due_opening),
    isOtherOpening: openingGapOf(shift) !== 0,
    movements: movements.map(movementOnWire),
    ...linesOnWire(lines),
    ...(isShown
      ? { expectedCash: birr(expectedCashOf(lines)) }
      : { stakes: undefined, prizesPaid: undefined, taxWithheld: undefined }),
    closedAt: close?.closed_at ?? null,
    closedBy: close?.closed_by ?? null,
    countedCash: close && !close.is_uncounted ? birr(close.counted) : null,
    difference: birrOrNull(close && differenceOf(close)),
    later: close && laterChangeOf(close),
  };
}
