import { queuedWrite } from '../../db/compiled';
import type { Db } from '../../db/tables';

/** What a row is counted as, beside its text. Each covers its indexes and its idempotency key. */
export const ROW_BYTES = { auditEntry: 1000, freeGame: 500, gameEvent: 250, inspection: 600 };

const addBytes = queuedWrite((db, { hallId, bytes }: { hallId: string; bytes: number }) =>
  db
    .updateTable('halls')
    .set((eb) => ({ stored_bytes: eb('stored_bytes', '+', bytes) }))
    .where('account_id', '=', hallId),
);

/** Counts what a hall stores beyond its games, which it pays for. Negative bytes give room back. */
export async function countStorage(db: Db, hallId: string, bytes: number): Promise<void> {
  if (bytes !== 0) await addBytes(db, { hallId, bytes });
}
