import { belongsToHall, isPersonRole, type PersonRole } from '@bingo-hall/shared/access';
import type { PersonOnWire } from '@bingo-hall/shared/contract';
import { fieldRefusal, refusal } from '@bingo-hall/shared/refusals';
import type { AccountRow, Db } from '../../db/tables';
import {
  createSignIn,
  findAccountByName,
  getAccount,
  nameOf,
} from '../../domain/accounts/accounts';
import { hallsOfPerson } from '../../domain/accounts/people';
import { audit } from '../../domain/audit/audit';
import { changePassword, hashNewSecret } from '../../domain/auth/change-secrets';
import { confirmPassword } from '../../domain/auth/confirm';
import { throttled } from '../../domain/auth/throttle';
import type { ContextOf, Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { IS_PERSON, matchesName } from '../../domain/halls/hall-access';
import { lockHall } from '../../domain/halls/halls';
import { matchesSecret } from '../../plumbing/crypto/secrets';
import { pageByTime } from '../../plumbing/http/lists';
import { Refused } from '../../plumbing/http/refused';
import { mapSlowly } from '../../plumbing/http/sliced';
import { ownHalls } from './own-halls';

const MAX_PEOPLE = 20;

function personOnWire(account: AccountRow): PersonOnWire {
  return {
    ...nameOf(account),
    role: account.role as PersonRole,
    lastLoginTime: account.last_login_at,
  };
}

function peopleOf(db: Db, hallId: string): Promise<AccountRow[]> {
  return db
    .selectFrom('hall_people')
    .innerJoin('accounts', 'accounts.id', 'person_id')
    .selectAll('accounts')
    .where('hall_id', '=', hallId)
    .orderBy('username_key')
    .execute();
}

/** The person who has this username already. Their own password is their consent to be added. */
async function findConsenting(context: ContextOf<'addPerson'>): Promise<AccountRow | undefined> {
  const { username, password, role } = context.body;
  const account = await findAccountByName(context.db, username);
  if (!account) return undefined;
  if (!isPersonRole(account.role))
    throw new Refused(fieldRefusal('username', 'usernameTaken', username));
  if (!(await throttled(context, username, () => matchesSecret(password, account.password_hash)))) {
    throw new Refused(fieldRefusal('password', 'notTheirPassword', account.username), 403);
  }
  if (account.role === role) return account;
  throw new Refused(fieldRefusal('role', 'personHasOtherRole', account.username));
}

export const peopleRoutes = {
  ownHalls,

  people: async ({ db, hallId }) => (await peopleOf(db, hallId)).map(personOnWire),

  async addPerson(context) {
    const { hallId, now, random } = context;
    const { username, password, role } = context.body;
    // The owner of the super-admin's own hall could change the super-admin's password.
    if (!belongsToHall(context.actor.role)) throw new Refused(refusal('notAllowed'), 403);
    const known = await findConsenting(context);
    const passwordHash =
      known?.password_hash ?? (await hashNewSecret({ username }, 'password', password));
    return writeOnce(context, { addPerson: username, role }, async (trx) => {
      await lockHall(trx, hallId);
      const people = await peopleOf(trx, hallId);
      const id =
        known?.id ?? (await createSignIn(trx, { username, role, passwordHash }, now, random));
      if (!people.some((person) => person.id === id)) {
        if (people.length >= MAX_PEOPLE) throw new Refused(refusal('tooManyPeople', MAX_PEOPLE));
        await trx.insertInto('hall_people').values({ person_id: id, hall_id: hallId }).execute();
        await audit(trx, context, 'add-person', { username, role });
      }
      return personOnWire(await getAccount(trx, id));
    });
  },

  removePerson: (context) =>
    writeOnce(context, { removePerson: context.params.id }, async (trx) => {
      const { hallId, params } = context;
      await lockHall(trx, hallId);
      const person = (await peopleOf(trx, hallId)).find(({ id }) => id === params.id);
      if (!person) throw new Refused(refusal('personNotFound'), 404);
      await trx
        .deleteFrom('hall_people')
        .where('hall_id', '=', hallId)
        .where('person_id', '=', person.id)
        .execute();
      await audit(trx, context, 'remove-person', { username: person.username, role: person.role });
      return { message: 'Removed' };
    }),

  async allPeople(context) {
    const { db, query } = context;
    const rows = db
      .selectFrom('accounts')
      .selectAll()
      .where(IS_PERSON)
      .where(await matchesName(db, query.filter));
    return mapSlowly(await pageByTime(context, 'accounts', rows, query), async (account) => ({
      ...personOnWire(account),
      createdAt: account.created_at,
      halls: (await hallsOfPerson(db, account.id)).map(nameOf),
    }));
  },

  async changePersonalPassword(context) {
    const { person, role } = context.actor;
    await confirmPassword(context, context.body.password);
    await changePassword(context, { ...person, role }, context.body.newPassword);
    return { message: 'Password changed successfully' };
  },
} satisfies Partial<Routes>;
