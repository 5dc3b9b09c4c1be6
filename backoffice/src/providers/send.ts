import { isGatedFeature } from '@bingo-hall/shared/access';
import { ApiError, hasStatus, type AnyRequest, type ApiClient } from '@bingo-hall/shared/client';
import { ENDPOINTS, type EndpointName } from '@bingo-hall/shared/contract/endpoints';
import { describeRefusal, refusal } from '@bingo-hall/shared/refusals';
import type { Deployment } from '@bingo-hall/shared/sites';
import { gateToken, setGateToken } from './gate-tokens';
import { CLIENTS } from './session';

/** The keys of writes that got no answer, so that trying one again cannot make it count twice. */
const unansweredKeys = new Map<string, string>();

/** Every request goes through here, and gets its gate's token and its idempotency key. */
export async function send(
  deployment: Deployment,
  name: EndpointName,
  request: AnyRequest,
): ReturnType<ApiClient['send']> {
  const { method, right } = ENDPOINTS[name];
  const feature = isGatedFeature(right) ? right : undefined;
  const write = method === 'GET' ? undefined : JSON.stringify([deployment, name, request]);
  const idempotencyKey =
    write && (unansweredKeys.get(write) ?? crypto.getRandomValues(new Uint32Array(4)).join('-'));
  if (write && idempotencyKey) unansweredKeys.set(write, idempotencyKey);
  const token = feature && gateToken(feature);

  try {
    const reply = await CLIENTS[deployment].send(name, { ...request, idempotencyKey, token });
    if (write) unansweredKeys.delete(write);
    return reply;
  } catch (error) {
    if (write && error instanceof ApiError && error.status < 500) unansweredKeys.delete(write);
    if (!feature || !token || !hasStatus(error, 401)) throw error;
    // It is the gate that has run out, not the sign-in: ask for the passcode and keep the page.
    if (gateToken(feature) === token) setGateToken(feature, undefined);
    const reason = refusal('gateNeeded');
    throw new ApiError(403, { ...reason, message: describeRefusal(reason) });
  }
}
