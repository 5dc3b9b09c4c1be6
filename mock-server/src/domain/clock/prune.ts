import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from '../../db/tables';

const DAY = 24 * 60;
/** A row's `running_minute` is that of the last count, which may be half an hour old. */
const SPARE_MINUTES = 60;
const ROWS_AT_ONCE = 200;

/** Each table's key, and the minutes of running time for which its rows are kept. */
const KEPT = {
  // Three times the life of a sign-in, and so far longer than a device goes on repeating a write.
  write_keys: { key: 'digest', minutes: 90 * DAY },
  tokens: { key: 'hash', minutes: 30 * DAY },
  lockouts: { key: 'id', minutes: 15 },
  failed_attempts: { key: 'id', minutes: 15 },
  bonus_tickets: { key: 'hash', minutes: 1 },
};

/** A few rows at a time, with requests served in between. Gives how many went. */
export async function pruneSpentRows(
  db: Db,
  runningMinutes: number,
  stop?: AbortSignal,
): Promise<number> {
  let pruned = 0;
  for (const [name, { key, minutes }] of Object.entries(KEPT)) {
    const table = sql.table(name);
    const columns = sql.raw(key);
    const deletion = sql`delete from ${table} where (${columns}) in (
      select ${columns} from ${table}
      where running_minute < ${runningMinutes - minutes - SPARE_MINUTES} limit ${ROWS_AT_ONCE})`;
    while (!stop?.aborted) {
      const { numAffectedRows } = await deletion.execute(db);
      if (!numAffectedRows) break;
      pruned += Number(numAffectedRows);
      await nextTurn();
    }
  }
  return pruned;
}
