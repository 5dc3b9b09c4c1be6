import { prefixesOverlap, refuseBarePrefix, refuseMissingPrefix } from '@bingo-hall/shared/network';
import { fieldRefusal } from '@bingo-hall/shared/refusals';
import type { Db, Trx } from '../../db/tables';
import { confirmReset } from '../../domain/auth/confirm';
import type { RequestContext } from '../../domain/context/context';
import { isUnderPrefixesOf } from '../../domain/halls/hall-access';
import { getNetworkSettings, lockSettings } from '../../domain/settings/settings';
import { Refused, refuseIf } from '../../plumbing/http/refused';

export async function prefixesOf(db: Db, accountId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('prefixes')
    .select('prefix')
    .where('account_id', '=', accountId)
    .execute();
  return rows.map(({ prefix }) => prefix).sort();
}

async function allPrefixes(db: Db): Promise<string[]> {
  return (await db.selectFrom('prefixes').select('prefix').execute()).map(({ prefix }) => prefix);
}

interface PrefixChange {
  readonly prefixes: readonly string[];
  readonly hasMasterKey: boolean;
}

/** Checks the master key, if one was given. That is slow, so it comes before the transaction. */
export async function confirmPrefixes(
  context: RequestContext,
  prefixes: readonly string[],
  masterKey: string | undefined,
): Promise<PrefixChange> {
  if (masterKey !== undefined) await confirmReset(context, { masterKey });
  return { prefixes, hasMasterKey: masterKey !== undefined };
}

async function hallNamesOf(trx: Trx, id: string): Promise<string[]> {
  const halls = await trx
    .selectFrom('accounts')
    .select('username')
    .where(isUnderPrefixesOf(id))
    .execute();
  return halls.map(({ username }) => username);
}

/**
 * A reseller resets its halls' passwords without the master key. So handing it a hall takes the key,
 * or the super-admin's token alone would open any hall.
 */
export async function setPrefixes(
  trx: Trx,
  accountId: string,
  { prefixes, hasMasterKey }: PrefixChange,
): Promise<void> {
  await lockSettings(trx);
  const before = new Set(await hallNamesOf(trx, accountId));
  await replacePrefixes(trx, accountId, prefixes);
  const gained = (await hallNamesOf(trx, accountId)).find((name) => !before.has(name));
  if (gained && !hasMasterKey)
    throw new Refused(fieldRefusal('masterKey', 'prefixTakesHall', gained), 403);
}

async function replacePrefixes(
  trx: Trx,
  accountId: string,
  given: readonly string[],
): Promise<void> {
  await trx.deleteFrom('prefixes').where('account_id', '=', accountId).execute();
  const taken = await allPrefixes(trx);
  for (const prefix of new Set(given)) {
    const other = taken.find((each) => prefixesOverlap(each, prefix));
    if (other) throw new Refused(fieldRefusal('prefixes', 'prefixOverlaps', prefix, other));
    taken.push(prefix);
    await trx.insertInto('prefixes').values({ prefix, account_id: accountId }).execute();
  }
}

export async function refuseNameOutside(
  db: Db,
  resellerId: string,
  username: string,
): Promise<void> {
  const reason = refuseMissingPrefix(username, await prefixesOf(db, resellerId));
  if (reason) throw new Refused(reason, 403);
}

/** Refuses a name that is only the host prefix or a reseller's prefix, since it was left unfinished. */
export async function refusePrefixAsName(db: Db, username: string): Promise<void> {
  const { hostPrefix } = await getNetworkSettings(db);
  refuseIf(refuseBarePrefix(username, [hostPrefix, ...(await allPrefixes(db))]));
}
