import { hasPrefix, prefixesOverlap } from '@bingo-hall/shared/network';
import { fieldRefusal } from '@bingo-hall/shared/refusals';
import type { Db, Trx } from '../db/tables';
import { Refused } from '../http/refused';
import { lockSettings } from './settings';

export async function prefixesOf(db: Db, accountId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('prefixes')
    .select('prefix')
    .where('account_id', '=', accountId)
    .execute();
  return rows.map(({ prefix }) => prefix).sort();
}

export async function setPrefixes(
  trx: Trx,
  accountId: string,
  given: readonly string[],
): Promise<void> {
  await lockSettings(trx);
  await trx.deleteFrom('prefixes').where('account_id', '=', accountId).execute();
  const taken = (await trx.selectFrom('prefixes').select('prefix').execute()).map(
    (row) => row.prefix,
  );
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
  const prefixes = await prefixesOf(db, resellerId);
  if (prefixes.some((prefix) => hasPrefix(username, prefix))) return;
  throw new Refused(fieldRefusal('username', 'outsidePrefixes', prefixes.join(', ')), 403);
}
