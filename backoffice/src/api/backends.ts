import { createClient, type AnyRequest, type ApiClient } from '@bingo-hall/shared/client';
import type { EndpointName } from '@bingo-hall/shared/contract';
import { ENDPOINTS } from '@bingo-hall/shared/contract/endpoints';
import { PAGE_CONFIG_ID, parsePageConfig, type Deployment } from '@bingo-hall/shared/sites';
import { newIdempotencyKey } from './idempotency';
import { observable } from './observable';
import { isUnanswered, UnknownOutcomeError } from './write-errors';

type BaseApi = typeof import('./base-api');

const REQUEST_TIMEOUT_MS = 30_000;
const config = parsePageConfig(document.getElementById(PAGE_CONFIG_ID)?.textContent);

/** Where another device reaches this site. */
export const PUBLIC_URL = config.publicUrl ?? location.origin;

/** The adapters of each deployment that has only the base API, or false where it has ours. */
export const backends = observable<Partial<Record<Deployment, BaseApi | false>>>({});

function newClient(deployment: Deployment, signal?: AbortSignal): ApiClient {
  return createClient({
    config,
    deployment,
    fetch: (url, init) =>
      fetch(url, { ...init, signal: signal ?? AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
    token: () => undefined,
  });
}

const CLIENTS = { 1: newClient('1'), 2: newClient('2') };

export interface SentRequest extends AnyRequest {
  /** Lets a read be given up, which frees its connection. */
  readonly signal?: AbortSignal;
}

export type Reply = Awaited<ReturnType<ApiClient['send']>>;

/** Signing in and passing a gate change nothing but a token. */
function isWrite(route: EndpointName): boolean {
  const { method, right } = ENDPOINTS[route];
  return method !== 'GET' && right !== 'public' && route !== 'gate';
}

/** Sends to either kind of backend. A write gets an idempotency key if it has none. */
export async function sendToBackend(
  deployment: Deployment,
  route: EndpointName,
  { signal, ...request }: SentRequest,
): Promise<Reply> {
  const client = signal ? newClient(deployment, signal) : CLIENTS[deployment];
  if (backends.get()[deployment] === undefined) {
    const adapters = !(await client.supports('list-queries')) && (await import('./base-api'));
    backends.set({ ...backends.get(), [deployment]: adapters });
  }
  const base = backends.get()[deployment];
  try {
    if (base) return await base.sendToBase(client, route, request);
    const idempotencyKey =
      request.idempotencyKey ?? (isWrite(route) ? newIdempotencyKey() : undefined);
    return await client.send(route, { ...request, idempotencyKey });
  } catch (error) {
    if (!isWrite(route) || !isUnanswered(error)) throw error;
    // The base API has no keys, and only a sender that holds the key can send the same one again.
    throw new UnknownOutcomeError(error, !base && request.idempotencyKey !== undefined);
  }
}

/** A deployment that has not answered yet is taken to have every route. */
export function isOffered(route: EndpointName, deployment: Deployment): boolean {
  const base = backends.get()[deployment];
  return !base || base.hasRoute(route);
}
