import { isPersonRole } from '@bingo-hall/shared/access';
import { ApiError, hasStatus, isLockout } from '@bingo-hall/shared/client';
import type { AnswerOf, RequestOf } from '@bingo-hall/shared/contract';
import { DEPLOYMENTS, NO_ACCOUNT, PATHS, type Deployment } from '@bingo-hall/shared/sites';
import {
  accountDeployments,
  askerOf,
  changeSession,
  gather,
  IS_LAPTOP,
  IS_PERSON,
  leaveForSignIn,
  NOT_THERE,
  noteBlock,
  PORTAL,
  sendToBackend,
  session,
  tokenOf,
  UnknownOutcomeError,
  type SessionChanges,
} from '../api';

export type Credentials = RequestOf<'login'>['body'];

export interface SignInOutcome {
  /** By at least one of the deployments asked. */
  readonly isAccepted: boolean;
  readonly failures: Partial<Record<Deployment, unknown>>;
}

/** A token that cannot be revoked now is forgotten all the same, and expires. */
function revoke(deployment: Deployment, token: string): void {
  sendToBackend(deployment, 'logout', { token }).catch(() => undefined);
}

/** Signs in to one deployment, in place of any token that it gave before. */
export async function signInTo(
  deployment: Deployment,
  body: Credentials,
  signal?: AbortSignal,
): Promise<SessionChanges> {
  const { answer } = await sendToBackend(deployment, 'login', { body, signal });
  // A backend with only the base API names no role.
  const { token, username, role = PORTAL.role } = answer as AnswerOf<'login'>;
  if (role === PORTAL.role || (IS_PERSON && isPersonRole(role))) {
    return {
      username,
      tokens: { [deployment]: token },
      roles: { [deployment]: role },
      prompt: undefined,
    };
  }
  revoke(deployment, token);
  throw new ApiError(401, undefined);
}

/** Most people have all their halls on one deployment, so the other's refusal is no failure. */
function noteNoAccount(failures: SignInOutcome['failures']): boolean {
  const unknownOn = DEPLOYMENTS.find((each) => IS_PERSON && hasStatus(failures[each], 401));
  if (unknownOn) changeSession({ roles: { [unknownOn]: NO_ACCOUNT }, prompt: undefined });
  return unknownOn !== undefined;
}

/** Signs in wherever a token is lacking. */
export async function signIn(credentials: Credentials): Promise<SignInOutcome> {
  const failures: SignInOutcome['failures'] = {};
  const lacking = accountDeployments().filter((deployment) => !tokenOf(deployment));
  const isSignedInElsewhere = session().signedInTo.length > 0 && session().prompt === 'wanted';
  try {
    const { answers } = await gather(lacking, (deployment, signal) =>
      signInTo(deployment, credentials, signal).catch((error: unknown) => {
        failures[deployment] = error;
        noteBlock(deployment, error);
        throw error;
      }),
    );
    for (const { deployment, answer } of answers) {
      noteBlock(deployment);
      changeSession(answer);
    }
    return { isAccepted: true, failures: noteNoAccount(failures) ? {} : failures };
  } catch (error) {
    if (lacking.some((deployment) => !failures[deployment])) throw error;
    if (isSignedInElsewhere && noteNoAccount(failures)) return { isAccepted: true, failures: {} };
    if (Object.values(failures).some(isLockout)) location.assign(PATHS.caller.blocked);
    return { isAccepted: false, failures };
  }
}

/**
 * Forgets a manager's tokens at once, and has the servers revoke them. With a prompt, the page
 * stays for the same person.
 */
export function signOut(prompt?: 'idle'): void {
  if (IS_LAPTOP) {
    leaveForSignIn();
    return;
  }
  for (const deployment of session().signedInTo) revoke(deployment, tokenOf(deployment));
  changeSession({
    tokens: { 1: '', 2: '' },
    roles: { 1: '', 2: '' },
    blockedOn: [],
    prompt,
    username: prompt ? undefined : '',
  });
}

/**
 * A change of password revokes the token, so it cannot be repeated. After a lost answer, a sign-in
 * shows whether it was made.
 */
export async function changePassword(
  deployment: Deployment,
  password: string,
  change: () => Promise<unknown>,
): Promise<void> {
  const signInAgain = (): Promise<void> =>
    signInTo(deployment, { username: session().username, password }).then(changeSession);
  try {
    await change();
  } catch (error) {
    if (!(error instanceof UnknownOutcomeError)) throw error;
    return signInAgain().catch(() => Promise.reject(error));
  }
  // If no new token comes, the next request asks for a sign-in.
  if (!IS_LAPTOP) await signInAgain().catch(() => undefined);
}

/** Does nothing on a deployment where the password opens no account. */
export async function changeOwnPassword(
  deployment: Deployment,
  body: Omit<RequestOf<'resetPassword'>['body'], 'adminId'>,
): Promise<unknown> {
  if (!tokenOf(deployment) && body.password) {
    try {
      changeSession(
        await signInTo(deployment, { username: session().username, password: body.password }),
      );
    } catch (error) {
      if (hasStatus(error, 401)) return NOT_THERE;
      throw error;
    }
  }
  if (!tokenOf(deployment)) changeSession({ prompt: 'wanted' });
  const ask = askerOf(deployment);
  if (IS_PERSON) {
    const own = { password: body.password ?? '', newPassword: body.newPassword };
    return changePassword(deployment, own.newPassword, () =>
      ask('changePersonalPassword', { body: own }),
    );
  }
  const { account } = await ask('networkSummary', { query: {} });
  return changePassword(deployment, body.newPassword, () =>
    ask('resetPassword', { body: { ...body, adminId: account._id } }),
  );
}
