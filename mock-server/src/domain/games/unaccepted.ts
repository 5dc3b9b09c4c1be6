import { sql } from 'kysely';
import type { Db, Trx } from '../../db/tables';
import { countOf } from '../../plumbing/http/lists';

// Games that were played offline under the name of a cashier who could not be asked for a PIN.

const IS_UNACCEPTED = sql<boolean>`answerable_id is not null`;

export function countUnaccepted(db: Db, cashierId: string): Promise<number> {
  return countOf(db.selectFrom('games').where('cashier_id', '=', cashierId).where(IS_UNACCEPTED));
}

export async function acceptGamesOf(trx: Trx, cashierId: string): Promise<void> {
  await trx
    .updateTable('games')
    .set({ answerable_id: null })
    .where('cashier_id', '=', cashierId)
    .where(IS_UNACCEPTED)
    .execute();
}
