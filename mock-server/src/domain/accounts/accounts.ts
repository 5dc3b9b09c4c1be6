import { GATED_FEATURES, usernameKey, type Role } from '@bingo-hall/shared/access';
import { fieldRefusal } from '@bingo-hall/shared/refusals';
import { compiledOnce, only } from '../../db/compiled';
import type { AccountRow, Db, Trx } from '../../db/tables';
import type { Random } from '../../plumbing/crypto/random';
import { Refused } from '../../plumbing/http/refused';
import { createHall } from '../halls/halls';
import { setPasscode } from './passcodes';

export interface NewAccount {
  readonly username: string;
  readonly role: Role;
  readonly passwordHash: string;
  readonly ownerPasscodeHash: string;
}

/** Gives the new account's id. */
export async function createAccount(
  trx: Trx,
  account: NewAccount,
  now: Date,
  random: Random,
): Promise<string> {
  const id = await createSignIn(trx, account, now, random);
  await createHall(trx, id, random.hex());
  await setPasscode(trx, id, GATED_FEATURES, account.ownerPasscodeHash);
  return id;
}

/** An account with no hall or passcodes, which is all that an owner or an accountant has. */
export async function createSignIn(
  trx: Trx,
  account: Omit<NewAccount, 'ownerPasscodeHash'>,
  now: Date,
  random: Random,
): Promise<string> {
  const created = await trx
    .insertInto('accounts')
    .values({
      id: random.id(),
      username: account.username,
      username_key: usernameKey(account.username),
      role: account.role,
      password_hash: account.passwordHash,
      created_at: now.toISOString(),
    })
    .onConflict((conflict) => conflict.column('username_key').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!created) throw new Refused(fieldRefusal('username', 'usernameTaken', account.username));
  return created.id;
}

export function nameOf({ id, username }: Pick<AccountRow, 'id' | 'username'>): {
  _id: string;
  id: string;
  username: string;
} {
  return { _id: id, id, username };
}

const selectAccount = compiledOnce((db, { id }: { id: string }) =>
  db.selectFrom('accounts').selectAll().where('id', '=', id),
);

export async function getAccount(db: Db, id: string): Promise<AccountRow> {
  return only(await selectAccount(db, { id }));
}

export function findAccountByName(db: Db, username: string): Promise<AccountRow | undefined> {
  return db
    .selectFrom('accounts')
    .selectAll()
    .where('username_key', '=', usernameKey(username))
    .executeTakeFirst();
}

export async function updateAccount(
  trx: Trx,
  id: string,
  changes: Partial<AccountRow>,
): Promise<void> {
  await trx.updateTable('accounts').set(changes).where('id', '=', id).execute();
}

export async function hasAccounts(db: Db): Promise<boolean> {
  return (await db.selectFrom('accounts').select('id').limit(1).execute()).length > 0;
}
