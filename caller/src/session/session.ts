import {
  createClient,
  hasStatus,
  signIn,
  signOut,
  type ApiClient,
  type Session,
} from '@bingo-hall/shared/client';
import { API_VERSIONS, deploymentOf, type Deployment } from '@bingo-hall/shared/sites';
import { batch, computed } from '@preact/signals';
import { pageConfig } from '../platform/site';
import { plainText, readStored, stored, writeStored } from '../storage/stored';

const REQUEST_TIMEOUT_MS = 20_000;
const VALIDATION_RETRIES = 3;
const VALIDATION_GAP_MS = 1000;

export const token = stored('token', plainText);
export const adminId = stored('adminId', plainText);
export const username = stored('username', plainText);
const apiVersion = stored('apiVersion', plainText);

export const deployment = computed(() => deploymentOf(apiVersion.value));

/** Keeps one hall's stored games and cards from another's in the same browser. */
export const hallKey = computed(
  () => `${deployment.value}/${adminId.value ?? username.value ?? ''}`,
);

/** It is read for each request, so that every tab has the cashier who signed in last. */
export function cashierToken(): string | undefined {
  return readStored(`cashierToken ${hallKey.peek()}`, plainText);
}

export function keepCashierToken(given: string | undefined): void {
  writeStored(`cashierToken ${hallKey.peek()}`, plainText, given);
}

export function fetchInTime(url: string, init?: RequestInit): Promise<Response> {
  return fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
}

/** It is replaced once a game's screens have loaded, since a laptop with a reserve gives up sooner. */
export const transport = { fetch: fetchInTime };

const clientOf = (of: Deployment): ApiClient =>
  createClient({
    config: pageConfig,
    deployment: of,
    fetch: (url, init) => transport.fetch(url, init),
    token: () => token.peek() && (cashierToken() ?? token.peek()),
  });
export const clients: Record<Deployment, ApiClient> = { 1: clientOf('1'), 2: clientOf('2') };

export function api(): ApiClient {
  return clients[deployment.peek()];
}

/** A reseller, an owner or an accountant has no hall to open, and is not signed in here. */
export async function startSession(
  credentials: { username: string; password: string },
  choice: Deployment | undefined,
): Promise<Session> {
  const session = await signIn((of) => clients[of], credentials, choice);
  if (session.role === 'reseller' || session.halls) return session;
  batch(() => {
    apiVersion.value = API_VERSIONS[session.deployment];
    adminId.value = session.adminId;
    username.value = session.username;
    token.value = session.token;
  });
  keepCashierToken(undefined);
  return session;
}

/** The browser forgets the token at once, whether or not the server can be told. */
export function endSession(): void {
  const ended = [cashierToken(), token.value].filter(Boolean);
  keepCashierToken(undefined);
  batch(() => {
    token.value = adminId.value = username.value = undefined;
  });
  for (const each of ended) signOut(api(), each).catch(() => undefined);
}

/** Another tab may have signed in since. Its token is then taken up, and must not be wiped. */
function dropToken(): void {
  const kept = readStored('token', plainText);
  if (kept !== undefined && token.value !== undefined && kept !== token.value) location.reload();
  else token.value = undefined;
}

/**
 * Sends the operator to sign in again when a request shows that the token is no good. Gives true
 * when it was only the cashier who was signed out: the hall's own token then takes over.
 */
export function noticeExpiry(error: unknown): boolean {
  const code = hasStatus(error, 401) && (error.refusal?.code ?? 'notSignedIn');
  if (code === 'cashierSignedOut') keepCashierToken(undefined);
  else if (code && code !== 'wrongPasscode' && code !== 'wrongPin') dropToken();
  return code === 'cashierSignedOut';
}

/** Only the server's own "no" signs the operator out; a dead network leaves them where they are. */
export async function validateSession(): Promise<void> {
  const checked = token.value;
  for (let tries = 0; tries <= VALIDATION_RETRIES && checked; tries++) {
    const isValid = await api()
      .call('validateToken', { token: checked })
      .then(
        ({ valid }) => valid,
        (error: unknown) => (hasStatus(error, 401, 403) ? false : undefined),
      );
    if (token.value !== checked || isValid) return;
    if (isValid === false) {
      dropToken();
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, VALIDATION_GAP_MS));
  }
}
