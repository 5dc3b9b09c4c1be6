import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from './tables';

/** Three times the life of a sign-in, and so far longer than a device goes on repeating a write. */
const KEY_LIFE_DAYS = 90;
const KEYS_AT_ONCE = 200;

/** A few at a time, with requests served in between. Gives how many went. */
export async function pruneIdempotencyKeys(db: Db, now: Date, stop?: AbortSignal): Promise<number> {
  const before = new Date(now.getTime() - KEY_LIFE_DAYS * 86_400_000).toISOString();
  const deletion = sql`delete from idempotency_keys where (account_id, key) in (
    select account_id, key from idempotency_keys where created_at < ${before}
    order by created_at limit ${KEYS_AT_ONCE})`;
  let pruned = 0;
  while (!stop?.aborted) {
    const { numAffectedRows } = await deletion.execute(db);
    if (!numAffectedRows) break;
    pruned += Number(numAffectedRows);
    await nextTurn();
  }
  return pruned;
}
