import { isGatedFeature } from '@bingo-hall/shared/access';
import { hasStatus, type AnyRequest, type ApiClient } from '@bingo-hall/shared/client';
import { ENDPOINTS, type EndpointName } from '@bingo-hall/shared/contract/endpoints';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Deployment } from '@bingo-hall/shared/sites';
import { learnIfBase } from './backends';
import { gateToken, setGateToken } from './gate-tokens';
import { newIdempotencyKey } from './idempotency';
import { refused } from './refused';
import { clientOf, CLIENTS } from './session';
import { isUnanswered, UnknownOutcomeError } from './write-errors';

export interface SentRequest extends AnyRequest {
  /** Lets a read be given up, which frees its connection. */
  readonly signal?: AbortSignal;
  /** Whose `token` it is, when that is not the caller's. */
  readonly username?: string;
}

/** Passing a gate changes nothing but a token, and so does signing in. */
function isWrite(name: EndpointName): boolean {
  const { method, right } = ENDPOINTS[name];
  return method !== 'GET' && right !== 'public' && name !== 'gate';
}

/** Every request goes through here. It gets its gate's token, and a write gets a key if it has none. */
export async function send(
  deployment: Deployment,
  name: EndpointName,
  { signal, token: ownToken, username, ...request }: SentRequest,
): ReturnType<ApiClient['send']> {
  const { right } = ENDPOINTS[name];
  const feature = isGatedFeature(right) ? right : undefined;
  const gate = feature && gateToken(feature);
  const client = signal ? clientOf(deployment, signal) : CLIENTS[deployment];
  const sent = { ...request, token: ownToken ?? gate };
  const base = (await learnIfBase(deployment, client)) ? await import('./base-api') : undefined;

  try {
    if (base) return await base.sendToBase(client, name, sent, username);
    if (isWrite(name)) sent.idempotencyKey ??= newIdempotencyKey();
    return await client.send(name, sent);
  } catch (error) {
    // The base API has no keys, and only a sender that holds the key can send the same one again.
    if (isWrite(name) && isUnanswered(error))
      throw new UnknownOutcomeError(error, !base && request.idempotencyKey !== undefined);
    if (!feature || !gate || !hasStatus(error, 401)) throw error;
    // It is the gate that has run out, not the sign-in: ask for the passcode and keep the page.
    if (gateToken(feature) === gate) setGateToken(feature, undefined);
    throw refused(403, refusal('gateNeeded'));
  }
}
