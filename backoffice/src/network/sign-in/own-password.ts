import { hasStatus } from '@bingo-hall/shared/client';
import type { RequestOf } from '@bingo-hall/shared/contract';
import type { Deployment } from '@bingo-hall/shared/sites';
import { UnknownOutcomeError } from '../../providers/write-errors';
import { askerOf } from '../data/ask';
import { NOT_THERE } from '../data/write-on-each';
import { changeManager, manager } from './manager';
import { signInAfresh } from './sign-in';

/** Does nothing on a deployment where the reseller's password opens no account. */
export async function changeOwnPassword(
  deployment: Deployment,
  body: Omit<RequestOf<'resetPassword'>['body'], 'adminId'>,
): Promise<unknown> {
  const { username, tokens } = manager();
  const signInWith = (password: string): Promise<void> =>
    signInAfresh(deployment, { username, password });

  if (!tokens[deployment] && body.password) {
    try {
      await signInWith(body.password);
    } catch (error) {
      if (hasStatus(error, 401)) return NOT_THERE;
      throw error;
    }
  }
  if (!manager().tokens[deployment]) changeManager({ prompt: 'wanted' });

  const ask = askerOf(deployment);
  const { account } = await ask('networkSummary', { query: {} });
  try {
    await ask('resetPassword', { body: { ...body, adminId: account._id } });
  } catch (error) {
    if (!(error instanceof UnknownOutcomeError)) throw error;
    // The change revokes the token, so it cannot be repeated. A sign-in shows whether it was made.
    return signInWith(body.newPassword).catch(() => Promise.reject(error));
  }
  // If no new token comes, the next request asks for a sign-in.
  return signInWith(body.newPassword).catch(() => undefined);
}
