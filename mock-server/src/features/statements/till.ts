import { TILL_LINE_NAMES } from '@bingo-hall/shared/till';
import type { HALL_SUMS, SumLines } from '@bingo-hall/shared/statements';
import type { Db } from '../../db/tables';
import type { ShiftCloseRow } from '../../db/till-tables';
import { closesOf, finalDifferenceOf, linesOf } from '../../domain/till/closes';
import { linesOfShifts } from '../../domain/till/later-changes';
import { addUp } from '../../domain/totals/hall-figures';
import { instantBounds } from '../../plumbing/http/lists';
import type { Books } from './credit-book';
import { totalOf } from './on-wire';
import { finalExpectedOf, shortageOf } from './till-records';

/** A till that nobody counted is taken to hold what was expected of it. */
function cashLeftBy(close: ShiftCloseRow): number {
  return finalExpectedOf(close) + (finalDifferenceOf(close) ?? 0);
}

function lastCloseBefore(db: Db, hallId: string, from: string): Promise<ShiftCloseRow | undefined> {
  return closesOf(db, hallId)
    .selectAll()
    .where('closed_at', '<', from)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/**
 * The till from the last count before the period to the last one in it. A shift's lines are read
 * from its games and movements, so that they can be checked against its close.
 */
export async function tillOver(
  { db, accountId, range }: Books,
  closes: readonly ShiftCloseRow[],
): Promise<SumLines<typeof HALL_SUMS.till>> {
  const previous = await lastCloseBefore(db, accountId, instantBounds(range)[0]);
  // The month before the first count closed with nothing, so the first shift's cash was put in.
  const opening = previous ? cashLeftBy(previous) : 0;
  const shiftIds = closes.flatMap(({ shift_id }) => shift_id ?? []);
  const shiftless = closes.filter(({ shift_id }) => shift_id === null);
  const parts = [await linesOfShifts(db, shiftIds), ...shiftless.map(linesOf)];
  const flows = TILL_LINE_NAMES.filter((line) => line !== 'openingCash');

  const left = [opening, ...closes.map(cashLeftBy)];
  const closing = left.pop() ?? opening;
  return {
    ...{ opening, closing, ...addUp(parts, flows) },
    shortages: totalOf(closes, shortageOf),
    surpluses: totalOf(closes, (close) => Math.max(0, finalDifferenceOf(close) ?? 0)),
    betweenShifts:
      totalOf(closes, (close) => close.opening_cash ?? 0) - totalOf(left, (cash) => cash),
  };
}
