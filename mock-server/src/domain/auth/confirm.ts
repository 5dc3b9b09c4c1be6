import { fieldRefusal } from '@bingo-hall/shared/refusals';
import { matchesSecret } from '../../plumbing/crypto/secrets';
import { Refused } from '../../plumbing/http/refused';
import { getAccount } from '../accounts/accounts';
import type { RequestContext } from '../context/context';
import { getSetting } from '../settings/settings';
import { throttled } from './throttle';

// A wrong answer here is a 403: a 401 would tell an app that its sign-in had run out.

/** Asks for the password again, so that somebody at an unattended tab cannot move money. */
export async function confirmPassword(
  context: RequestContext,
  password: string | undefined,
): Promise<void> {
  if (password === undefined) throw new Refused(fieldRefusal('password', 'required'));
  const { username, password_hash } = await getAccount(context.db, context.actor.person.id);
  if (await throttled(context, username, () => matchesSecret(password, password_hash))) return;
  throw new Refused(fieldRefusal('password', 'wrongPassword'), 403);
}

/** Before a secret is reset: the master key from the super-admin, the password from a reseller. */
export async function confirmReset(
  context: RequestContext,
  { masterKey, password }: { masterKey?: string; password?: string },
): Promise<void> {
  if (context.actor.role !== 'super') return confirmPassword(context, password);
  if (masterKey === undefined) throw new Refused(fieldRefusal('masterKey', 'required'));
  const known = await getSetting(context.db, 'masterKeyHash');
  if (
    await throttled(context, context.actor.person.username, () => matchesSecret(masterKey, known))
  )
    return;
  throw new Refused(fieldRefusal('masterKey', 'wrongMasterKey'), 403);
}
