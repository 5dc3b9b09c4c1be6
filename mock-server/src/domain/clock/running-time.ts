import { sql } from 'kysely';
import type { Db } from '../../db/tables';

/**
 * The minutes that a server has run on this database. Rows are pruned by this and never by the
 * date, since a laptop with a dead clock battery can boot in any year.
 */
export const RUNNING_MINUTES = sql<number>`(select coalesce(max(minutes), 0) from running_time)`;

/** Adds `ranMs`, which comes from a timer and not from the clock, and gives the new total. */
export function addRunningTime(db: Db, ranMs: number, now: Date): Promise<number> {
  return db.transaction().execute(async (trx) => {
    // Written before it is read, so that two processes take turns.
    const before = await trx
      .insertInto('running_time')
      .values({ id: 1, minutes: 0, noted_at: new Date(now.getTime() - ranMs).toISOString() })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ id: 1 }))
      .returningAll()
      .executeTakeFirstOrThrow();
    // Time that another process has counted already is not counted again.
    const sinceNotedMs = Math.abs(now.getTime() - Date.parse(before.noted_at));
    const minutes = before.minutes + Math.floor(Math.min(ranMs, sinceNotedMs) / 60_000);
    await trx.updateTable('running_time').set({ minutes, noted_at: now.toISOString() }).execute();
    return minutes;
  });
}
