import { isGatedFeature } from '@bingo-hall/shared/access';
import { hasStatus, type AnyRequest, type ApiClient } from '@bingo-hall/shared/client';
import { ENDPOINTS, type EndpointName } from '@bingo-hall/shared/contract/endpoints';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Deployment } from '@bingo-hall/shared/sites';
import { learnIfBase } from './backends';
import { gateToken, setGateToken } from './gate-tokens';
import { withIdempotencyKey } from './idempotency';
import { refused } from './refused';
import { clientOf, CLIENTS } from './session';

export interface SentRequest extends AnyRequest {
  /** Lets a read be given up, which frees its connection. */
  readonly signal?: AbortSignal;
  /** Whose `token` it is, when that is not the caller's. */
  readonly username?: string;
}

/** Every request goes through here, and gets its gate's token and its idempotency key. */
export async function send(
  deployment: Deployment,
  name: EndpointName,
  { signal, token: ownToken, username, ...request }: SentRequest,
): ReturnType<ApiClient['send']> {
  const { method, right } = ENDPOINTS[name];
  const feature = isGatedFeature(right) ? right : undefined;
  const gate = feature && gateToken(feature);
  const client = signal ? clientOf(deployment, signal) : CLIENTS[deployment];
  const sent = { ...request, token: ownToken ?? gate };

  try {
    if (await learnIfBase(deployment, client))
      return await (await import('./base-api')).sendToBase(client, name, sent, username);
    if (method === 'GET' || right === 'public') return await client.send(name, sent);
    return await withIdempotencyKey([deployment, name, request], (idempotencyKey) =>
      client.send(name, { ...sent, idempotencyKey }),
    );
  } catch (error) {
    if (!feature || !gate || !hasStatus(error, 401)) throw error;
    // It is the gate that has run out, not the sign-in: ask for the passcode and keep the page.
    if (gateToken(feature) === gate) setGateToken(feature, undefined);
    throw refused(403, refusal('gateNeeded'));
  }
}
