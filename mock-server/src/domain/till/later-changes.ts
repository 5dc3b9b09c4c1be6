import { expectedCashOf, LINE_OF_MOVEMENT } from '@bingo-hall/shared/till';
import { sql } from 'kysely';
import type { Db, Trx } from '../../db/tables';
import { cashOfShifts } from '../games/cash';
import { findClose, linesOf, NO_MOVEMENTS, type TillLines } from './closes';

/** The cash of some shifts together, as their games and movements now stand. */
export async function linesOfShifts(
  db: Db,
  shiftIds: readonly string[],
): Promise<Omit<TillLines, 'openingCash'>> {
  const { stakes, prizes, tax } = await cashOfShifts(db, shiftIds);
  const lines = { ...NO_MOVEMENTS, stakes, prizesPaid: prizes, taxWithheld: tax };
  const sums = await db
    .selectFrom('till_movements')
    .select(['kind', sql<number>`sum(amount)`.as('amount')])
    .where('shift_id', 'in', [...shiftIds, ''])
    .groupBy('kind')
    .execute();
  for (const { kind, amount } of sums) lines[LINE_OF_MOVEMENT[kind]] = amount;
  return lines;
}

/** Call it when cash has reached a shift that may be closed. The close's own figures stay as they were. */
export async function noteLaterChange(
  trx: Trx,
  hallId: string,
  shiftId: string | null,
): Promise<void> {
  const close = shiftId && (await findClose(trx, hallId, shiftId));
  if (!close) return;
  const closed = linesOf(close);
  const lines = { ...closed, ...(await linesOfShifts(trx, [close.id])) };
  await trx
    .updateTable('shift_closes')
    .set({ later_cash: expectedCashOf(lines) - expectedCashOf(closed) })
    .where('id', '=', close.id)
    .execute();
}
