import { isGatedFeature } from '@bingo-hall/shared/access';
import { ApiError, hasStatus, type AnyRequest, type ApiClient } from '@bingo-hall/shared/client';
import { ENDPOINTS, type EndpointName } from '@bingo-hall/shared/contract/endpoints';
import { describeRefusal, refusal } from '@bingo-hall/shared/refusals';
import type { Deployment } from '@bingo-hall/shared/sites';
import { gateToken, setGateToken } from './gate-tokens';
import { withIdempotencyKey } from './idempotency';
import { clientOf, CLIENTS } from './session';

export interface SentRequest extends AnyRequest {
  /** Lets a read be given up, which frees its connection. */
  readonly signal?: AbortSignal;
}

/** Every request goes through here, and gets its gate's token and its idempotency key. */
export async function send(
  deployment: Deployment,
  name: EndpointName,
  { signal, token: ownToken, ...request }: SentRequest,
): ReturnType<ApiClient['send']> {
  const { method, right } = ENDPOINTS[name];
  const feature = isGatedFeature(right) ? right : undefined;
  const gate = feature && gateToken(feature);
  const client = signal ? clientOf(deployment, signal) : CLIENTS[deployment];
  const deliver = (idempotencyKey?: string): ReturnType<ApiClient['send']> =>
    client.send(name, { ...request, idempotencyKey, token: ownToken ?? gate });

  try {
    return await (method === 'GET'
      ? deliver()
      : withIdempotencyKey([deployment, name, request], deliver));
  } catch (error) {
    if (!feature || !gate || !hasStatus(error, 401)) throw error;
    // It is the gate that has run out, not the sign-in: ask for the passcode and keep the page.
    if (gateToken(feature) === gate) setGateToken(feature, undefined);
    const reason = refusal('gateNeeded');
    throw new ApiError(403, { ...reason, message: describeRefusal(reason) });
  }
}
