import { ApiError, isLockout } from '@bingo-hall/shared/client';
import type { AnswerOf, RequestOf } from '@bingo-hall/shared/contract';
import { DEPLOYMENTS, PATHS, type Deployment } from '@bingo-hall/shared/sites';
import { send } from '../../providers/send';
import { gather } from '../data/gather';
import { DESK } from '../desk';
import { changeManager, manager, noteBlock, signedInTo } from './manager';

export type Credentials = RequestOf<'login'>['body'];
type Failures = Partial<Record<Deployment, unknown>>;

interface Outcome {
  /** By at least one of the deployments asked. */
  readonly isAccepted: boolean;
  readonly failures: Failures;
}

/** A token that cannot be revoked now is forgotten all the same, and expires. */
function revoke(deployment: Deployment, token: string | undefined): void {
  send(deployment, 'logout', { token }).catch(() => undefined);
}

async function signInTo(
  deployment: Deployment,
  body: Credentials,
  signal?: AbortSignal,
): Promise<AnswerOf<'login'>> {
  const { answer } = await send(deployment, 'login', { body, signal, token: '' });
  // A backend with only the base API names no role.
  const { token, username, role = DESK.role } = answer as AnswerOf<'login'>;
  if (role !== DESK.role) {
    revoke(deployment, token);
    throw new ApiError(401, undefined);
  }
  return { token, username };
}

/** Signs in wherever a token is lacking. */
export async function signIn(credentials: Credentials): Promise<Outcome> {
  const failures: Failures = {};
  const lacking = DEPLOYMENTS.filter((deployment) => !manager().tokens[deployment]);
  try {
    const { answers } = await gather(lacking, (deployment, signal) =>
      signInTo(deployment, credentials, signal).catch((error: unknown) => {
        failures[deployment] = error;
        noteBlock(deployment, error);
        throw error;
      }),
    );
    for (const { deployment } of answers) noteBlock(deployment);
    const tokens = { ...manager().tokens };
    for (const { deployment, answer } of answers) tokens[deployment] = answer.token;
    changeManager({ username: answers[0]?.answer.username, tokens, prompt: undefined });
    return { isAccepted: true, failures };
  } catch (error) {
    if (lacking.some((deployment) => !failures[deployment])) throw error;
    if (Object.values(failures).some(isLockout)) location.assign(PATHS.caller.blocked);
    return { isAccepted: false, failures };
  }
}

/** Signs in to one deployment, in place of any token that it gave before. */
export async function signInAfresh(
  deployment: Deployment,
  credentials: Credentials,
): Promise<void> {
  const answer = await signInTo(deployment, credentials);
  changeManager({ tokens: { ...manager().tokens, [deployment]: answer.token }, prompt: undefined });
}

/** Forgets the tokens at once, and has the servers revoke them. With a prompt, the page stays for the same person. */
export function signOut(prompt?: 'idle'): void {
  const [{ tokens }, deployments] = [manager(), signedInTo()];
  changeManager({ tokens: {}, blocked: {}, prompt, ...(!prompt && { username: '' }) });
  for (const deployment of deployments) revoke(deployment, tokens[deployment]);
}
