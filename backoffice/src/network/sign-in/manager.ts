import { hasStatus } from '@bingo-hall/shared/client';
import { DEPLOYMENTS, type Deployment } from '@bingo-hall/shared/sites';
import { useSyncExternalStore } from 'react';
import { DESK } from '../desk';

/** Whoever is at the desk: the super-admin or a reseller. */
export interface Manager {
  readonly username: string;
  readonly tokens: Partial<Record<Deployment, string>>;
  /** Where the server last said that this account is blocked. */
  readonly blocked: Partial<Record<Deployment, boolean>>;
  /** Why the sign-in is shown on top of the page. */
  readonly prompt?: 'idle' | 'expired' | 'wanted';
}

// In the tab's own storage: apart from the caller's keys, and gone from a hall's laptop with the tab.
const keyOf = (part: string): string => `${DESK.root} ${part}`;
const stored = (part: string): string | undefined =>
  sessionStorage.getItem(keyOf(part)) ?? undefined;

let current: Manager = {
  username: stored('username') ?? '',
  tokens: { 1: stored('token 1'), 2: stored('token 2') },
  blocked: {},
};
const listeners = new Set<() => void>();

export function manager(): Manager {
  return current;
}

export function changeManager(changes: Partial<Manager>): void {
  current = { ...current, ...changes };
  sessionStorage.setItem(keyOf('username'), current.username);
  for (const deployment of DEPLOYMENTS)
    sessionStorage.setItem(keyOf(`token ${deployment}`), current.tokens[deployment] ?? '');
  for (const listener of listeners) listener();
}

export function isBlock(error: unknown): boolean {
  return hasStatus(error, 403) && error.refusal?.code === 'accountBlocked';
}

/** Give the error with which the deployment answered, or none after a success. */
export function noteBlock(deployment: Deployment, error?: unknown): void {
  if (isBlock(error) !== Boolean(current.blocked[deployment]))
    changeManager({ blocked: { ...current.blocked, [deployment]: isBlock(error) } });
}

function watch(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useManager(): Manager {
  return useSyncExternalStore(watch, manager);
}

export function signedInTo({ tokens }: Manager = current): Deployment[] {
  return DEPLOYMENTS.filter((deployment) => tokens[deployment]);
}
