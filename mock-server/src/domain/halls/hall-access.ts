import { PERSON_ROLES, usernameKey } from '@bingo-hall/shared/access';
import type { HallFilter } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { isId } from '../../db/ids';
import type { AccountRow, Db, Tables } from '../../db/tables';
import { Refused } from '../../plumbing/http/refused';
import type { Actor } from '../context/actor';
import type { RequestContext } from '../context/context';
import { getNetworkSettings } from '../settings/settings';

// A condition here is on the table `accounts`, unless it says otherwise.
type Condition = RawBuilder<boolean>;

/** An owner or an accountant, who has no wallet and no games. */
export const IS_PERSON: Condition = sql`(accounts.role in (${sql.join(PERSON_ROLES.map((role) => sql.lit(role)))}))`;

export function isUnderPrefixesOf(resellerId: string): Condition {
  return sql`(accounts.role = 'operator' and exists (
    select 1 from prefixes where prefixes.account_id = ${resellerId}
      and substr(accounts.username_key, 1, length(prefixes.prefix)) = prefixes.prefix))`;
}

export function isManagedBy({ person, halls }: Actor): Condition {
  switch (halls.managed) {
    case 'all':
      return sql`not ${IS_PERSON}`;
    case 'by-prefix':
      return isUnderPrefixesOf(person.id);
    case 'none':
      return sql`1 = 0`;
  }
}

export function isOwnOrManagedBy(actor: Actor): Condition {
  // The empty id keeps the list from being empty, for a person whom every hall has removed.
  const isOwn = sql<boolean>`accounts.id in (${sql.join([...actor.halls.ownIds, ''])})`;
  return actor.halls.managed === 'none' ? isOwn : sql`(${isOwn} or ${isManagedBy(actor)})`;
}

function likeText(text: string): string {
  return usernameKey(text).replace(/[!%_]/g, '!$&');
}

/** `account` is the name that the query gives to the table `accounts`. */
export function nameContains(account: string, text: string): Condition {
  return sql`${sql.ref(`${account}.username_key`)} like ${`%${likeText(text)}%`} escape '!'`;
}

const GROUPS: Record<NonNullable<HallFilter['group']>, Condition> = {
  current: sql`accounts.is_test = 0 and accounts.is_retired = 0`,
  blocked: sql`accounts.blocked_by is not null`,
  retired: sql`accounts.is_retired = 1`,
  test: sql`accounts.is_test = 1`,
};

export async function matchesName(
  db: Db,
  { q, adminId, isHost }: HallFilter = {},
): Promise<Condition> {
  const conditions = [sql`1 = 1`];
  if (q) conditions.push(nameContains('accounts', q));
  if (adminId !== undefined) conditions.push(sql`accounts.id = ${adminId}`);
  if (isHost) {
    const { hostPrefix } = await getNetworkSettings(db);
    conditions.push(
      sql`accounts.role = 'operator'`,
      sql`accounts.username_key like ${`${likeText(hostPrefix)}%`} escape '!'`,
    );
  }
  return sql`${sql.join(conditions, sql` and `)}`;
}

/** Test accounts are in no list and no total, unless they are asked for. */
export async function matchesFilter(db: Db, filter: HallFilter = {}): Promise<Condition> {
  const { role, group, adminId } = filter;
  const conditions = [await matchesName(db, filter)];
  if (role) conditions.push(sql`accounts.role = ${role}`);
  if (group) conditions.push(GROUPS[group]);
  else if (adminId === undefined) conditions.push(sql`accounts.is_test = 0`);
  return sql`${sql.join(conditions, sql` and `)}`;
}

export function managedAccounts({
  db,
  actor,
}: RequestContext): SelectQueryBuilder<Tables, 'accounts', object> {
  return db.selectFrom('accounts').where(isManagedBy(actor));
}

export async function managedAccountNames(
  context: RequestContext,
  filter?: HallFilter,
): Promise<Pick<AccountRow, 'id' | 'username'>[]> {
  const matches = await matchesFilter(context.db, filter);
  return managedAccounts(context).where(matches).select(['id', 'username']).execute();
}

export function findAccountWhere(
  db: Db,
  id: string,
  condition: Condition,
): Promise<AccountRow | undefined> {
  if (!isId(id)) return Promise.resolve(undefined);
  return db
    .selectFrom('accounts')
    .selectAll()
    .where('id', '=', id)
    .where(condition)
    .executeTakeFirst();
}

async function getAccountWhere(
  db: Db,
  actor: Actor,
  id: string,
  condition: Condition,
): Promise<AccountRow> {
  const account = await findAccountWhere(db, id, condition);
  if (account) return account;
  // Only the super-admin learns whether an account exists.
  throw actor.role === 'super'
    ? new Refused(refusal('accountNotFound'), 404)
    : new Refused(refusal('notAllowed'), 403);
}

export function getManaged(db: Db, actor: Actor, id: string): Promise<AccountRow> {
  return getAccountWhere(db, actor, id, isManagedBy(actor));
}

export function getOwnOrManaged(db: Db, actor: Actor, id: string): Promise<AccountRow> {
  return getAccountWhere(db, actor, id, isOwnOrManagedBy(actor));
}
