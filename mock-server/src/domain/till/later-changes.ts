import { expectedCashOf, LINE_OF_MOVEMENT } from '@bingo-hall/shared/till';
import { sql } from 'kysely';
import type { Trx } from '../../db/tables';
import { cashOfShift } from '../games/cash';
import { findClose, linesOf, NO_MOVEMENTS } from './closes';

/** Call it when cash has reached a shift that may be closed. The close's own figures stay as they were. */
export async function noteLaterChange(
  trx: Trx,
  hallId: string,
  shiftId: string | null,
): Promise<void> {
  const close = shiftId && (await findClose(trx, hallId, shiftId));
  if (!close) return;
  const closed = linesOf(close);
  const { stakes, prizes, tax } = await cashOfShift(trx, close.id);
  const lines = { ...closed, ...NO_MOVEMENTS, stakes, prizesPaid: prizes, taxWithheld: tax };
  const sums = await trx
    .selectFrom('till_movements')
    .select(['kind', sql<number>`sum(amount)`.as('amount')])
    .where('shift_id', '=', close.id)
    .groupBy('kind')
    .execute();
  for (const { kind, amount } of sums) lines[LINE_OF_MOVEMENT[kind]] = amount;
  await trx
    .updateTable('shift_closes')
    .set({ later_cash: expectedCashOf(lines) - expectedCashOf(closed) })
    .where('id', '=', close.id)
    .execute();
}
