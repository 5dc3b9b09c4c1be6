import { hasStatus, isLockout } from '@bingo-hall/shared/client';
import type { AnswerOf, EndpointName, RequestOf } from '@bingo-hall/shared/contract';
import { ENDPOINTS } from '@bingo-hall/shared/contract/endpoints';
import { PATHS, type Deployment } from '@bingo-hall/shared/sites';
import { send, type SentRequest } from '../../providers/send';
import { NotSignedInError } from '../../providers/write-errors';
import { changeManager, isBlock, manager, noteBlock } from '../sign-in/manager';

/** Sends with the token that this deployment issued, and never with the caller's. */
export async function sendAsManager(
  deployment: Deployment,
  name: EndpointName,
  request: SentRequest,
): ReturnType<typeof send> {
  const token = manager().tokens[deployment];
  if (!token) {
    if (ENDPOINTS[name].method !== 'GET') changeManager({ prompt: manager().prompt ?? 'wanted' });
    throw new NotSignedInError();
  }
  try {
    const reply = await send(deployment, name, { ...request, token, username: manager().username });
    noteBlock(deployment);
    return reply;
  } catch (error) {
    if (isBlock(error)) noteBlock(deployment, error);
    const { tokens } = manager();
    if (hasStatus(error, 401) && tokens[deployment] === token)
      changeManager({ tokens: { ...tokens, [deployment]: undefined }, prompt: 'expired' });
    if (isLockout(error)) location.assign(PATHS.caller.blocked);
    throw error;
  }
}

export type Ask = <Name extends EndpointName>(
  name: Name,
  request: RequestOf<Name>,
) => Promise<AnswerOf<Name>>;

export function askerOf(deployment: Deployment, signal?: AbortSignal): Ask {
  return async (name, request) =>
    (await sendAsManager(deployment, name, { ...request, signal })).answer as AnswerOf<typeof name>;
}
