import {
  GATED_FEATURES,
  isSameUsername,
  usernameKey,
  type GatedFeature,
} from '@bingo-hall/shared/access';
import { fieldRefusal } from '@bingo-hall/shared/refusals';
import type { AccountRow } from '../../db/tables';
import { hashSecret } from '../../plumbing/crypto/secrets';
import { Refused } from '../../plumbing/http/refused';
import { updateAccount } from '../accounts/accounts';
import { setPasscode } from '../accounts/passcodes';
import { audit, type AuditContext } from '../audit/audit';
import type { RequestContext } from '../context/context';
import { lockHall, queueHallLock } from '../halls/halls';
import { liftLockouts } from './throttle';
import { revokeAllTokens, revokeGates } from './tokens';

type SecretOwner = Pick<AccountRow, 'id' | 'username' | 'role'>;

export function hashNewSecret(
  { username }: Pick<SecretOwner, 'username'>,
  field: string,
  secret: string,
): Promise<string> {
  if (isSameUsername(secret, username)) {
    throw new Refused(fieldRefusal(field, 'secretIsUsername'));
  }
  return hashSecret(secret);
}

/** Signs out every device, and forgives the attempts made with the old password. */
export async function changePassword(
  context: AuditContext & Pick<RequestContext, 'db'>,
  of: SecretOwner,
  password: string,
): Promise<void> {
  const hash = await hashNewSecret(of, 'newPassword', password);
  await context.db.transaction().execute(async (trx) => {
    await queueHallLock(trx, of.id);
    await updateAccount(trx, of.id, { password_hash: hash });
    // The super-admin's passcode is its password, so the passcode has to change with it.
    if (of.role === 'super') await setPasscode(trx, of.id, GATED_FEATURES, hash);
    await revokeAllTokens(trx, of.id);
    await liftLockouts(trx, { name: usernameKey(of.username) });
    await audit(trx, context, 'change-password', {}, of.id);
  });
}

/** Also revokes every gate token for these features, except the one that makes the change. */
export async function changePasscode(
  context: RequestContext,
  of: SecretOwner,
  features: readonly GatedFeature[],
  passcode: string,
): Promise<void> {
  const hash = await hashNewSecret(of, 'newPasscode', passcode);
  await context.db.transaction().execute(async (trx) => {
    await lockHall(trx, of.id);
    await setPasscode(trx, of.id, features, hash);
    await revokeGates(trx, of.id, features, context.actor.tokenHash);
    await audit(trx, context, 'change-passcode', { features }, of.id);
  });
}
