import { createClient, type ApiClient } from '@bingo-hall/shared/client';
import { deploymentOf, PAGE_CONFIG_ID, parsePageConfig, PATHS } from '@bingo-hall/shared/sites';
import { RETURN_PATH_KEY, type Deployment } from '@bingo-hall/shared/sites';

const REQUEST_TIMEOUT_MS = 30_000;

const config = parsePageConfig(document.getElementById(PAGE_CONFIG_ID)?.textContent);

/** Where another device reaches this site. */
export const PUBLIC_URL = config.publicUrl ?? location.origin;

export interface Session {
  readonly token: string | undefined;
  readonly adminId: string | undefined;
  readonly username: string;
  readonly deployment: Deployment;
}

/** The caller's sign-in, which both apps read from the same keys. */
export function session(): Session {
  return {
    token: localStorage.getItem('token') ?? undefined,
    adminId: localStorage.getItem('adminId') ?? undefined,
    username: localStorage.getItem('username') ?? '',
    deployment: deploymentOf(localStorage.getItem('apiVersion')),
  };
}

export function renewSession(token: string): void {
  localStorage.setItem('token', token);
}

export function leaveForSignIn(): void {
  localStorage.removeItem('token');
  sessionStorage.setItem(RETURN_PATH_KEY, location.pathname + location.search);
  location.replace(PATHS.caller.signIn);
}

export function clientOf(deployment: Deployment, signal?: AbortSignal): ApiClient {
  return createClient({
    config,
    deployment,
    fetch: (url, init) =>
      fetch(url, { ...init, signal: signal ?? AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
    // A token is sent only to the deployment that issued it.
    token: () => (session().deployment === deployment ? session().token : undefined),
  });
}

export const CLIENTS: Record<Deployment, ApiClient> = { 1: clientOf('1'), 2: clientOf('2') };
