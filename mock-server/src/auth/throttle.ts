import { randomUUID } from 'node:crypto';
import { usernameKey } from '@bingo-hall/shared/access';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Db } from '../db/tables';
import type { Call } from '../http/call';
import { Refused } from '../http/refused';

const WINDOW_MS = 15 * 60_000;
const EVERY_NAME = '';
const MAX_FAILURES = { forOneName: 10, forEveryName: 100 };

type Attempt = Pick<Call, 'db' | 'now' | 'address' | 'setHeader'>;

/**
 * Tries a password or passcode, unless this address has failed too often. The attempt counts as
 * failed until it has passed, so that guesses sent at once cannot outrun the count.
 */
export async function throttled(
  attempt: Attempt,
  username: string,
  isRight: () => Promise<boolean>,
): Promise<boolean> {
  const { db, now, address } = attempt;
  const name = usernameKey(username);
  await refuseIfLockedOut(attempt, name);

  const id = randomUUID();
  const forget = db.deleteFrom('failed_attempts').where('id', '=', id);
  await db
    .insertInto('failed_attempts')
    .values({ id, address, username_key: name, created_at: now.toISOString() })
    .execute();
  if ((await spareAttempts(attempt, name)).some(({ spare }) => spare < 0)) {
    await forget.execute();
    throw tooMany(attempt, 60_000);
  }

  if (await isRight()) {
    await forget.execute();
    return true;
  }
  for (const limit of await spareAttempts(attempt, name)) {
    if (limit.spare <= 0) await lockOut(attempt, limit.name);
  }
  await db.deleteFrom('failed_attempts').where('created_at', '<=', windowStart(now)).execute();
  return false;
}

function windowStart(now: Date): string {
  return new Date(now.getTime() - WINDOW_MS).toISOString();
}

function tooMany({ setHeader }: Attempt, waitMs: number): Refused {
  setHeader('Retry-After', String(Math.ceil(waitMs / 1000)));
  return new Refused(refusal('tooManyAttempts', Math.ceil(waitMs / 60_000)), 429);
}

async function refuseIfLockedOut(attempt: Attempt, name: string): Promise<void> {
  const { db, now, address } = attempt;
  const lockout = await db
    .selectFrom('lockouts')
    .select('until')
    .where('address', '=', address)
    .where('username_key', 'in', [name, EVERY_NAME])
    .where('until', '>', now.toISOString())
    .orderBy('until', 'desc')
    .executeTakeFirst();
  if (lockout) throw tooMany(attempt, Date.parse(lockout.until) - now.getTime());
}

async function spareAttempts(
  { db, now, address }: Attempt,
  name: string,
): Promise<{ name: string; spare: number }[]> {
  const failures = await db
    .selectFrom('failed_attempts')
    .select('username_key')
    .where('address', '=', address)
    .where('created_at', '>', windowStart(now))
    .execute();
  const forName = failures.filter(({ username_key }) => username_key === name);
  return [
    { name, spare: MAX_FAILURES.forOneName - forName.length },
    { name: EVERY_NAME, spare: MAX_FAILURES.forEveryName - failures.length },
  ];
}

async function lockOut({ db, now, address }: Attempt, name: string): Promise<void> {
  const until = new Date(now.getTime() + WINDOW_MS).toISOString();
  await db.deleteFrom('lockouts').where('until', '<=', now.toISOString()).execute();
  await db
    .insertInto('lockouts')
    .values({ id: randomUUID(), address, username_key: name, until })
    .onConflict((conflict) => conflict.columns(['address', 'username_key']).doUpdateSet({ until }))
    .execute();
}

/** Also forgives the failures behind them. What `of` leaves out matches everything. */
export async function liftLockouts(db: Db, of: { address?: string; name?: string }): Promise<void> {
  for (const table of ['lockouts', 'failed_attempts'] as const) {
    let rows = db.deleteFrom(table);
    if (of.address) rows = rows.where('address', '=', of.address);
    if (of.name) rows = rows.where('username_key', '=', of.name);
    await rows.execute();
  }
}
