import type { Role } from '@bingo-hall/shared/access';
import { hasStatus } from '@bingo-hall/shared/client';
import { deploymentOf, DEPLOYMENTS, NO_ACCOUNT, PATHS } from '@bingo-hall/shared/sites';
import { portalStorageKey, RETURN_PATH_KEY, type Deployment } from '@bingo-hall/shared/sites';
import { observable, useObserved } from './observable';
import { CHOSEN_HALL, IS_LAPTOP, IS_PERSON, PORTAL } from './portal';

interface SignInState {
  /** The deployments that last said that this account is blocked. */
  readonly blockedOn: readonly Deployment[];
  /** Why the sign-in is shown on top of the page. */
  readonly prompt?: 'idle' | 'expired' | 'wanted';
}

export interface Session extends SignInState {
  readonly username: string;
  readonly role: Role;
  /** The hall that the pages are about, if they are about one. */
  readonly adminId: string;
  readonly signedInTo: readonly Deployment[];
}

export interface SessionChanges extends Partial<SignInState> {
  readonly username?: string;
  /** An empty token signs out of its deployment. */
  readonly tokens?: Partial<Record<Deployment, string>>;
  /** Only a person's role is not known from the portal. */
  readonly roles?: Partial<Record<Deployment, string>>;
}

const keyOf = (name: string, deployment = ''): string =>
  IS_LAPTOP ? name : portalStorageKey(PORTAL.home, name, deployment);
const state = observable<SignInState>({ blockedOn: [] });

export function isKeptOnDevice(): boolean {
  const key = keyOf('username');
  return IS_PERSON && !sessionStorage.getItem(key) && Boolean(localStorage.getItem(key));
}

/**
 * A hall shares the caller's sign-in. Any other is in the tab's own storage, so that it leaves a
 * hall's laptop when the tab is closed, unless a person has chosen to keep it.
 */
const storage = (): Storage => (IS_LAPTOP || isKeptOnDevice() ? localStorage : sessionStorage);
const read = (name: string, deployment?: Deployment): string =>
  storage().getItem(keyOf(name, deployment)) ?? '';

export function keepOnDevice(isKept: boolean): void {
  const from = storage();
  const to = isKept ? localStorage : sessionStorage;
  for (const key of Object.keys(from).filter((each) => each.startsWith(`${PORTAL.home} `))) {
    const value = from.getItem(key) ?? '';
    from.removeItem(key);
    to.setItem(key, value);
  }
  changeSession({});
}

/** A hall lives on one deployment. A manager has an account on each, and a person where their halls are. */
export function accountDeployments(): readonly Deployment[] {
  if (IS_LAPTOP) return [deploymentOf(read('apiVersion'))];
  return DEPLOYMENTS.filter((each) => read('role', each) !== NO_ACCOUNT);
}

/** Those that the open pages ask. */
export function ownDeployments(): readonly Deployment[] {
  return CHOSEN_HALL ? [CHOSEN_HALL.deployment] : accountDeployments();
}

/** Empty where there is none. A token is sent only to the deployment that issued it. */
export function tokenOf(deployment: Deployment): string {
  return accountDeployments().includes(deployment) ? read('token', deployment) : '';
}

export function session(): Session {
  const isAccountant = IS_PERSON && read('role', ownDeployments()[0]) === 'accountant';
  return {
    ...state.get(),
    username: read('username'),
    role: isAccountant ? 'accountant' : PORTAL.role,
    adminId: CHOSEN_HALL?._id ?? read('adminId'),
    signedInTo: DEPLOYMENTS.filter(tokenOf),
  };
}

export function useSession(): Session {
  useObserved(state);
  return session();
}

export function changeSession({
  username,
  tokens = {},
  roles = {},
  ...changes
}: SessionChanges): void {
  const kept = storage();
  if (username !== undefined) kept.setItem(keyOf('username'), username);
  for (const [name, values] of Object.entries({ token: tokens, role: IS_PERSON ? roles : {} })) {
    for (const [deployment, value] of Object.entries(values)) {
      if (value) kept.setItem(keyOf(name, deployment), value);
      else kept.removeItem(keyOf(name, deployment));
    }
  }
  state.set({ ...state.get(), ...changes });
}

/** Takes the error with which the deployment answered, or none after a success. */
export function noteBlock(deployment: Deployment, error?: unknown): void {
  // A hall's block stops only some of its routes, and is no block of whoever is signed in.
  const isManager = !IS_LAPTOP && !IS_PERSON;
  const isBlocked = isManager && hasStatus(error, 403) && error.refusal?.code === 'accountBlocked';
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
