import { fieldRefusal } from '@bingo-hall/shared/refusals';
import { matchesSecret } from '../../plumbing/crypto/secrets';
import { Refused } from '../../plumbing/http/refused';
import { getAccount } from '../accounts/accounts';
import type { Call } from '../context/context';
import { getSetting } from '../settings/settings';
import { throttled } from './throttle';

// A wrong answer here is a 403: a 401 would tell an app that its sign-in had run out.

/** An open tab is not enough to move money: whoever sits at it gives the password again. */
export async function confirmPassword(call: Call, password: string | undefined): Promise<void> {
  if (password === undefined) throw new Refused(fieldRefusal('password', 'required'));
  const { username, password_hash } = await getAccount(call.db, call.actor.person.id);
  if (await throttled(call, username, () => matchesSecret(password, password_hash))) return;
  throw new Refused(fieldRefusal('password', 'wrongPassword'), 403);
}

/** Before a secret is reset: the master key from the super-admin, the password from a reseller. */
export async function confirmReset(
  call: Call,
  { masterKey, password }: { masterKey?: string; password?: string },
): Promise<void> {
  if (call.actor.role !== 'super') return confirmPassword(call, password);
  if (masterKey === undefined) throw new Refused(fieldRefusal('masterKey', 'required'));
  const known = await getSetting(call.db, 'masterKeyHash');
  if (await throttled(call, call.actor.person.username, () => matchesSecret(masterKey, known)))
    return;
  throw new Refused(fieldRefusal('masterKey', 'wrongMasterKey'), 403);
}
