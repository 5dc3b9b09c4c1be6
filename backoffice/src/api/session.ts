import { hasStatus } from '@bingo-hall/shared/client';
import { deploymentOf, DEPLOYMENTS, PATHS, RETURN_PATH_KEY } from '@bingo-hall/shared/sites';
import type { Deployment } from '@bingo-hall/shared/sites';
import { observable, useObserved } from './observable';
import { IS_HALL, PORTAL } from './portal';

interface SignInState {
  /** The deployments that last said that this account is blocked. */
  readonly blockedOn: readonly Deployment[];
  /** Why the sign-in is shown on top of the page. */
  readonly prompt?: 'idle' | 'expired' | 'wanted';
}

export interface Session extends SignInState {
  readonly username: string;
  /** Only a hall has one. */
  readonly adminId: string;
  readonly signedInTo: readonly Deployment[];
}

export interface SessionChanges extends Partial<SignInState> {
  readonly username?: string;
  /** An empty token signs out of its deployment. */
  readonly tokens?: Partial<Record<Deployment, string>>;
}

// A hall shares the caller's sign-in. A manager's is in the tab's own storage, so that it leaves
// a hall's laptop when the tab is closed.
const storage = IS_HALL ? localStorage : sessionStorage;
const keyOf = (name: string, deployment = ''): string =>
  IS_HALL ? name : `${PORTAL.root} ${name} ${deployment}`.trim();
const state = observable<SignInState>({ blockedOn: [] });

/** A hall lives on one deployment, and a manager has an account on each. */
export function ownDeployments(): readonly Deployment[] {
  return IS_HALL ? [deploymentOf(storage.getItem('apiVersion'))] : DEPLOYMENTS;
}

/** Empty where there is none. A token is sent only to the deployment that issued it. */
export function tokenOf(deployment: Deployment): string {
  return ownDeployments().includes(deployment)
    ? (storage.getItem(keyOf('token', deployment)) ?? '')
    : '';
}

export function session(): Session {
  return {
    ...state.get(),
    username: storage.getItem(keyOf('username')) ?? '',
    adminId: storage.getItem(keyOf('adminId')) ?? '',
    signedInTo: DEPLOYMENTS.filter(tokenOf),
  };
}

export function useSession(): Session {
  useObserved(state);
  return session();
}

export function changeSession({ username, tokens = {}, ...changes }: SessionChanges): void {
  if (username !== undefined) storage.setItem(keyOf('username'), username);
  for (const [deployment, token] of Object.entries(tokens)) {
    if (token) storage.setItem(keyOf('token', deployment), token);
    else storage.removeItem(keyOf('token', deployment));
  }
  state.set({ ...state.get(), ...changes });
}

/** Takes the error with which the deployment answered, or none after a success. */
export function noteBlock(deployment: Deployment, error?: unknown): void {
  const isBlocked = !IS_HALL && hasStatus(error, 403) && error.refusal?.code === 'accountBlocked';
  const { blockedOn } = state.get();
  if (isBlocked === blockedOn.includes(deployment)) return;
  changeSession({
    blockedOn: DEPLOYMENTS.filter((each) =>
      each === deployment ? isBlocked : blockedOn.includes(each),
    ),
  });
}

/** Sends a hall to the caller's sign-in, which then leads back to this page. */
export function leaveForSignIn(): void {
  localStorage.removeItem('token');
  sessionStorage.setItem(RETURN_PATH_KEY, location.pathname + location.search);
  location.replace(PATHS.caller.signIn);
}
