import { toBirr } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import type { ReserveRow } from '../../db/reserve-tables';
import type { Db, HallRow, Trx } from '../../db/tables';
import { Refused } from '../../plumbing/http/refused';
import { balanceOf, ledgerAccount } from '../ledger/ledger';

/** With `hallId`, another hall's reserve is as unknown as one that does not exist. */
export async function getReserve(db: Db, id: string, hallId?: string): Promise<ReserveRow> {
  const reserve = await db
    .selectFrom('reserves')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!reserve || (hallId ?? reserve.hall_id) !== reserve.hall_id) {
    throw new Refused(refusal('reserveNotFound'), 404);
  }
  return reserve;
}

/** The hall must be locked. */
export async function updateReserve(
  trx: Trx,
  reserve: ReserveRow,
  changes: Partial<ReserveRow>,
): Promise<ReserveRow> {
  await trx.updateTable('reserves').set(changes).where('id', '=', reserve.id).execute();
  return { ...reserve, ...changes };
}

/** In Birr, and undefined for a hall that has no reserve. */
export async function reserveBesideWallet(db: Db, hall: HallRow): Promise<number | undefined> {
  if (!hall.reserve_id) return undefined;
  return toBirr(await balanceOf(db, ledgerAccount(hall.account_id, 'reserve')));
}
