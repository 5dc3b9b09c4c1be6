import { hasStatus, isLockout } from '@bingo-hall/shared/client';
import type { AnswerOf, EndpointName, RequestOf } from '@bingo-hall/shared/contract';
import { ENDPOINTS } from '@bingo-hall/shared/contract/endpoints';
import { refusal } from '@bingo-hall/shared/refusals';
import { PATHS, type Deployment } from '@bingo-hall/shared/sites';
import { sendToBackend, type Reply, type SentRequest } from './backends';
import { areTakingsHidden, gateTokens, gateToUse, setGateToken } from './gates';
import { CHOSEN_HALL, IS_LAPTOP } from './portal';
import { refused } from './refused';
import { changeSession, leaveForSignIn, noteBlock, session, tokenOf } from './session';
import { NotSignedInError } from './write-errors';

/** Leaving would discard a form, so a hall then signs in again on top of it, as a manager always does. */
function expireSignIn(deployment: Deployment): void {
  if (IS_LAPTOP && !document.querySelector('form [type=submit]')) leaveForSignIn();
  else changeSession({ tokens: { [deployment]: '' }, prompt: 'expired' });
}

/** Sends with the token of the route's gate or of the sign-in, and notices when either has run out. */
export async function sendSignedIn(
  deployment: Deployment,
  route: EndpointName,
  request: SentRequest,
): Promise<Reply> {
  const gate = gateToUse(route);
  const gateToken = gate && gateTokens.get()[gate];
  const token = tokenOf(deployment);
  if (!token) {
    if (IS_LAPTOP) expireSignIn(deployment);
    else if (ENDPOINTS[route].method !== 'GET')
      changeSession({ prompt: session().prompt ?? 'wanted' });
    throw new NotSignedInError();
  }
  try {
    const query = { ...request.query, ...(CHOSEN_HALL && { adminId: CHOSEN_HALL._id }) };
    const reply = await sendToBackend(deployment, route, {
      ...request,
      query,
      token: gateToken ?? token,
    });
    noteBlock(deployment);
    return reply;
  } catch (error) {
    const code = hasStatus(error, 403) && error.refusal?.code;
    if (code === 'accountBlocked') noteBlock(deployment, error);
    if (code === 'takingsHidden') areTakingsHidden.set(true);
    if (isLockout(error)) location.assign(PATHS.caller.blocked);
    if (!hasStatus(error, 401) || error.refusal?.code === 'wrongPasscode') throw error;
    if (gate && gateToken) {
      if (gateTokens.get()[gate] === gateToken) setGateToken(gate, undefined);
      throw refused(403, refusal('gateNeeded'));
    }
    if (tokenOf(deployment) === token) expireSignIn(deployment);
    throw error;
  }
}

export type Ask = <Name extends EndpointName>(
  route: Name,
  request: RequestOf<Name>,
) => Promise<AnswerOf<Name>>;

/** Gives the function that asks one deployment. */
export function askerOf(deployment: Deployment, extra?: SentRequest): Ask {
  return async (route, request) =>
    (await sendSignedIn(deployment, route, { ...request, ...extra })).answer as never;
}
