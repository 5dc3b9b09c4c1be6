import type { Db } from '../../db/tables';
import { findAccountByName } from '../../domain/accounts/accounts';
import { audit } from '../../domain/audit/audit';
import { changePassword } from '../../domain/auth/change-secrets';
import { liftLockouts } from '../../domain/auth/throttle';
import { saveSetting } from '../../domain/settings/settings';
import { SECURE_RANDOM } from '../../plumbing/crypto/random';
import { hashSecret } from '../../plumbing/crypto/secrets';

/** For whoever can run commands on the server. Gives false when there is no such account. */
export async function rescueAccount(
  db: Db,
  username: string,
  { password, masterKey }: { password: string; masterKey?: string },
  now: Date,
): Promise<boolean> {
  const account = await findAccountByName(db, username);
  if (!account) return false;
  const context = {
    db,
    now,
    random: SECURE_RANDOM,
    actor: { person: account, role: account.role },
    hallId: account.id,
    address: 'command line',
  };
  await changePassword(context, account, password);
  // All lockouts are lifted, since one on a whole address may be keeping the super-admin out.
  if (account.role === 'super') await liftLockouts(db, {});
  if (masterKey) {
    const hash = await hashSecret(masterKey);
    await db.transaction().execute(async (trx) => {
      await saveSetting(trx, 'masterKeyHash', hash);
      await audit(trx, context, 'renew-master-key', {});
    });
  }
  return true;
}
