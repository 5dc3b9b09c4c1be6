import { refusal } from '@bingo-hall/shared/refusals';
import type { Db, Trx } from '../../db/tables';
import type { CashierRow } from '../../db/till-tables';
import { Refused } from '../../plumbing/http/refused';

export const UNLOCKED = { wrong_pins: 0, locked_until: null } as const;

export async function getCashier(db: Db, hallId: string, id: string): Promise<CashierRow> {
  const cashier = await db
    .selectFrom('staff')
    .selectAll()
    .where('hall_id', '=', hallId)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!cashier) throw new Refused(refusal('cashierNotFound'), 404);
  return cashier;
}

export async function saveCashier(trx: Trx, cashier: CashierRow): Promise<CashierRow> {
  await trx.updateTable('staff').set(cashier).where('id', '=', cashier.id).execute();
  return cashier;
}
