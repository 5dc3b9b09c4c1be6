import { sql, type RawBuilder } from 'kysely';
import type { Instant } from '../../db/tables';
import { CLOCK_SLACK_MS } from './wrong-clock';

/** The latest end that a thing which lasts `lifeMs` can have. A later one was given by a wrong clock. */
export function latestEnd(now: Date, lifeMs: number): Instant {
  return new Date(now.getTime() + lifeMs + CLOCK_SLACK_MS).toISOString();
}

/** For a row that lasts `lifeMs` and ends at `column`: it has begun, and has not ended. */
export function isRunning(column: string, now: Date, lifeMs: number): RawBuilder<boolean> {
  const end = sql.ref(column);
  return sql`(${end} > ${now.toISOString()} and ${end} <= ${latestEnd(now, lifeMs)})`;
}

/** For a row that was made at `column`: that was in the last `spanMs`, and not in the future. */
export function isRecent(column: string, now: Date, spanMs: number): RawBuilder<boolean> {
  return isRunning(column, new Date(now.getTime() - spanMs), spanMs);
}
