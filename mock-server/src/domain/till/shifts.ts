import { refusal } from '@bingo-hall/shared/refusals';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables, Trx } from '../../db/tables';
import type { ShiftRow } from '../../db/till-tables';
import { Refused } from '../../plumbing/http/refused';

export interface Shift extends ShiftRow {
  /** The cashier's name, or else the username of whoever opened it. */
  readonly opened_by: string;
}

export function shiftsOf(
  db: Db,
  hallId: string,
): SelectQueryBuilder<Tables, 'shifts' | 'accounts', Shift> {
  return db
    .selectFrom('shifts')
    .innerJoin('accounts', 'accounts.id', 'shifts.person_id')
    .selectAll('shifts')
    .select(
      sql<string>`coalesce((select name from staff where staff.id = cashier_id), username)`.as(
        'opened_by',
      ),
    )
    .where('shifts.hall_id', '=', hallId);
}

export async function getShift(db: Db, hallId: string, id: string): Promise<Shift> {
  const shift = await shiftsOf(db, hallId).where('shifts.id', '=', id).executeTakeFirst();
  if (!shift) throw new Refused(refusal('shiftNotFound'), 404);
  return shift;
}

/** How much more the shift opened with than the till should have held. */
export function openingGapOf({ opening_cash, due_opening }: ShiftRow): number {
  return due_opening === null ? 0 : opening_cash - due_opening;
}

/** For an id that a device has chosen, which could be that of any hall's record. */
export async function refuseIfTaken(
  db: Db,
  table: 'shifts' | 'shift_closes' | 'till_movements',
  id: string | undefined,
): Promise<void> {
  if (id && (await db.selectFrom(table).select('id').where('id', '=', id).executeTakeFirst()))
    throw new Refused(refusal('idTaken'), 409);
}

export async function acceptShiftsOf(trx: Trx, hallId: string, cashierId: string): Promise<void> {
  for (const table of ['shifts', 'shift_closes'] as const) {
    await trx
      .updateTable(table)
      .set({ answerable_id: null })
      .where('hall_id', '=', hallId)
      .where('cashier_id', '=', cashierId)
      .where('answerable_id', 'is not', null)
      .execute();
  }
}
