import { randomUUID } from 'node:crypto';
import { usernameKey } from '@bingo-hall/shared/access';
import { refusal } from '@bingo-hall/shared/refusals';
import ipaddr from 'ipaddr.js';
import type { Db } from '../db/tables';
import type { Call } from '../http/call';
import { Refused } from '../http/refused';

const WINDOW_MS = 15 * 60_000;
const EVERY_NAME = '';
const MAX_FAILURES = { forOneName: 10, forEveryName: 100 };

type Attempt = Pick<Call, 'db' | 'now' | 'address' | 'setHeader'>;

/** The last attempt in line from each address. */
const queues = new Map<string, Promise<unknown>>();

/** One customer has a whole IPv6 /64, and some proxies add the port. */
function networkOf(given: string): string {
  const address = given.replace(/^\[(.*)\](:\d+)?$/, '$1').replace(/^([\d.]+):\d+$/, '$1');
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (parsed.kind() === 'ipv4') return parsed.toString();
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${parsed.toString()}/64`).toString()}/64`;
}

/**
 * Tries a password or passcode, unless this address has failed too often. An address's attempts
 * take turns, so that guesses sent at once cannot outrun the count.
 */
export function throttled(
  call: Attempt,
  username: string,
  isRight: () => Promise<boolean>,
): Promise<boolean> {
  const attempt = { ...call, address: networkOf(call.address) };
  const name = usernameKey(username);
  const result = Promise.resolve(queues.get(attempt.address)).then(async () => {
    await refuseIfLockedOut(attempt, name);
    if (await isRight()) return true;
    await countFailure(attempt, name);
    return false;
  });

  const turn: Promise<unknown> = result
    .catch(() => undefined)
    .finally(() => queues.get(attempt.address) === turn && queues.delete(attempt.address));
  queues.set(attempt.address, turn);
  return result;
}

async function refuseIfLockedOut(
  { db, now, address, setHeader }: Attempt,
  name: string,
): Promise<void> {
  const lockout = await db
    .selectFrom('lockouts')
    .select('until')
    .where('address', '=', address)
    .where('username_key', 'in', [name, EVERY_NAME])
    .where('until', '>', now.toISOString())
    .orderBy('until', 'desc')
    .executeTakeFirst();
  if (!lockout) return;
  const seconds = Math.ceil((Date.parse(lockout.until) - now.getTime()) / 1000);
  setHeader('Retry-After', String(seconds));
  throw new Refused(refusal('tooManyAttempts', Math.ceil(seconds / 60)), 429);
}

async function countFailure(attempt: Attempt, name: string): Promise<void> {
  const { db, now, address } = attempt;
  const windowStart = new Date(now.getTime() - WINDOW_MS).toISOString();
  await db.deleteFrom('failed_attempts').where('created_at', '<=', windowStart).execute();
  await db
    .insertInto('failed_attempts')
    .values({ id: randomUUID(), address, username_key: name, created_at: now.toISOString() })
    .execute();

  const failures = await db
    .selectFrom('failed_attempts')
    .select('username_key')
    .where('address', '=', address)
    .execute();
  const forName = failures.filter(({ username_key }) => username_key === name);
  if (forName.length >= MAX_FAILURES.forOneName) await lockOut(attempt, name);
  if (failures.length >= MAX_FAILURES.forEveryName) await lockOut(attempt, EVERY_NAME);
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
