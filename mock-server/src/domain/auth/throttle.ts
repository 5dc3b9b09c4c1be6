import { usernameKey } from '@bingo-hall/shared/access';
import { refusal } from '@bingo-hall/shared/refusals';
import type { RawBuilder } from 'kysely';
import type { Db } from '../../db/tables';
import { networkOf } from '../../plumbing/http/network-address';
import { Refused } from '../../plumbing/http/refused';
import { Queues } from '../../plumbing/queues/queues';
import { RUNNING_MINUTES } from '../clock/running-time';
import { isRecent, isRunning } from '../clock/spans';
import type { RequestContext } from '../context/context';

const WINDOW_MS = 15 * 60_000;
const EVERY_NAME = '';
const MAX_FAILURES = { forOneName: 10, forEveryName: 100 };

type AttemptContext = Pick<RequestContext, 'db' | 'now' | 'random' | 'address' | 'setHeader'>;

const attemptsByAddress = new Queues();

/**
 * Tries a password or passcode, unless this address has failed too often. An address's attempts
 * take turns, so that guesses sent at once cannot outrun the count.
 */
export function throttled(
  context: AttemptContext,
  username: string,
  isRight: () => Promise<boolean>,
): Promise<boolean> {
  const attempt = { ...context, address: networkOf(context.address) };
  const name = usernameKey(username);
  return attemptsByAddress.run(attempt.address, async () => {
    await refuseIfLockedOut(attempt, name);
    if (await isRight()) return true;
    await countFailure(attempt, name);
    return false;
  });
}

export function isLockoutInForce(now: Date): RawBuilder<boolean> {
  return isRunning('until', now, WINDOW_MS);
}

async function refuseIfLockedOut(
  { db, now, address, setHeader }: AttemptContext,
  name: string,
): Promise<void> {
  const lockout = await db
    .selectFrom('lockouts')
    .select('until')
    .where('address', '=', address)
    .where('username_key', 'in', [name, EVERY_NAME])
    .where(isLockoutInForce(now))
    .orderBy('until', 'desc')
    .executeTakeFirst();
  if (!lockout) return;
  const seconds = Math.ceil((Date.parse(lockout.until) - now.getTime()) / 1000);
  setHeader('Retry-After', String(seconds));
  throw new Refused(refusal('tooManyAttempts', Math.ceil(seconds / 60)), 429);
}

async function countFailure(attempt: AttemptContext, name: string): Promise<void> {
  const { db, now, random, address } = attempt;
  await db
    .insertInto('failed_attempts')
    .values({
      id: random.id(),
      address,
      username_key: name,
      created_at: now.toISOString(),
      running_minute: RUNNING_MINUTES,
    })
    .execute();

  const failures = await db
    .selectFrom('failed_attempts')
    .select('username_key')
    .where('address', '=', address)
    .where(isRecent('created_at', now, WINDOW_MS))
    .execute();
  const forName = failures.filter(({ username_key }) => username_key === name);
  if (forName.length >= MAX_FAILURES.forOneName) await lockOut(attempt, name);
  if (failures.length >= MAX_FAILURES.forEveryName) await lockOut(attempt, EVERY_NAME);
}

async function lockOut({ db, now, random, address }: AttemptContext, name: string): Promise<void> {
  const until = new Date(now.getTime() + WINDOW_MS).toISOString();
  const span = { until, running_minute: RUNNING_MINUTES };
  await db
    .insertInto('lockouts')
    .values({ id: random.id(), address, username_key: name, ...span })
    .onConflict((conflict) => conflict.columns(['address', 'username_key']).doUpdateSet(span))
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
