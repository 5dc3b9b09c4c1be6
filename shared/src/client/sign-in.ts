import type { AnswerOf, RequestOf } from '../contract/schemas';
import { DEPLOYMENTS, type Deployment } from '../sites';
import type { ApiClient } from './client';
import { ApiError, hasStatus } from './errors';

export interface Session extends AnswerOf<'login'> {
  readonly deployment: Deployment;
}

/** Signs in to the chosen deployment or, with no choice, to the first one that accepts. */
export async function signIn(
  clientFor: (deployment: Deployment) => ApiClient,
  credentials: RequestOf<'login'>['body'],
  choice?: Deployment,
): Promise<Session> {
  const failures: unknown[] = [];
  for (const deployment of choice ? [choice] : DEPLOYMENTS) {
    try {
      // An old token must not decide a new sign-in.
      const answer = await clientFor(deployment).call('login', { body: credentials, token: '' });
      if (!answer.token) throw new ApiError(401, { message: 'Unauthorized' });
      return { ...answer, deployment };
    } catch (error) {
      failures.push(error);
    }
  }
  // "Wrong password" would mislead when the hall's own deployment could not be asked.
  throw failures.find((error) => !hasStatus(error, 401)) ?? failures[0];
}

/** The base API cannot revoke a token, so there it only expires. */
export async function signOut(client: ApiClient, token: string | undefined): Promise<void> {
  if (await client.supports('logout')) await client.call('logout', { token });
}
