import type { ClockWarning } from '@bingo-hall/shared/contract';
import { compiledOnce } from '../../db/compiled';
import type { Db, Instant, Trx } from '../../db/tables';
import { getSetting, saveSetting } from '../settings/settings';

/** How far two right clocks may differ, such as those of two servers on one database. */
export const CLOCK_SLACK_MS = 5 * 60_000;
/** This program was written after this date, so an earlier time means that the clock is wrong. */
const EARLIEST_TRUE_TIME = new Date('2026-01-01T00:00:00Z');
/** A longer gap may be a jump of the clock. If the hall was only closed, one extra backup is kept. */
const LONGEST_BELIEVED_GAP_MS = 60 * 86_400_000;

/** The first and last date of the records that the super-admin has put down to a wrong clock. */
type Misdated = readonly [Instant, Instant];

// Every game and every change to money or settings is in the audit log.
const selectNewest = compiledOnce((db, { before }: { before: Instant }) =>
  db
    .selectFrom('audit_log')
    .select('created_at')
    .where('created_at', '<', before)
    .orderBy('created_at', 'desc')
    .limit(1),
);
const END_OF_TIME = '9';

async function newestBefore(db: Db, before: Instant): Promise<Instant | undefined> {
  return (await selectNewest(db, { before }))[0]?.created_at;
}

/** Leaves out the records that are known to be misdated. */
export async function newestRecordOf(db: Db): Promise<Instant | undefined> {
  const newest = await newestBefore(db, END_OF_TIME);
  const misdated = JSON.parse((await getSetting(db, 'misdated')) ?? 'null') as Misdated | null;
  return newest && misdated && newest <= misdated[1] ? newestBefore(db, misdated[0]) : newest;
}

export function isBeforeThisProgram(now: Date): boolean {
  return now < EARLIEST_TRUE_TIME;
}

function isBehind(now: Date, newest: Instant): boolean {
  return Date.parse(newest) > now.getTime() + CLOCK_SLACK_MS;
}

/** The clock is behind the newest record, or so far ahead of it that it may have jumped. */
export function isClockInDoubt(now: Date, newest: Instant | undefined): boolean {
  if (isBeforeThisProgram(now)) return true;
  if (newest === undefined) return false;
  return isBehind(now, newest) || now.getTime() > Date.parse(newest) + LONGEST_BELIEVED_GAP_MS;
}

export async function clockWarningOf(db: Db, now: Date): Promise<ClockWarning | undefined> {
  const newestRecord = await newestRecordOf(db);
  if (newestRecord === undefined || !isBehind(now, newestRecord)) return undefined;
  return { serverTime: now.toISOString(), newestRecord };
}

/** The server cannot tell whether its clock is wrong now or was wrong before, so a person says. */
export async function confirmClock(trx: Trx, now: Date): Promise<void> {
  const first = await trx
    .selectFrom('audit_log')
    .select('created_at')
    .where('created_at', '>', new Date(now.getTime() + CLOCK_SLACK_MS).toISOString())
    .orderBy('created_at')
    .limit(1)
    .executeTakeFirst();
  const last = await newestBefore(trx, END_OF_TIME);
  if (first) await saveSetting(trx, 'misdated', JSON.stringify([first.created_at, last]));
}
