import type { ApiClient } from '@bingo-hall/shared/client';
import type { Deployment } from '@bingo-hall/shared/sites';

/** For each deployment that has said so, whether it has only the base API. */
const baseOnly = new Map<Deployment, boolean>();
const listeners = new Set<() => void>();

/** Asks the deployment the first time, and again after a failure. */
export async function learnIfBase(deployment: Deployment, client: ApiClient): Promise<boolean> {
  if (!baseOnly.has(deployment)) {
    baseOnly.set(deployment, !(await client.supports('list-queries')));
    for (const listener of listeners) listener();
  }
  return isBase(deployment);
}

/** Without a deployment: whether any in use has only the base API. */
export function isBase(deployment?: Deployment): boolean {
  return deployment ? baseOnly.get(deployment) === true : [...baseOnly.values()].includes(true);
}

/** Whether our additions are worth a place in the menu. */
export function hasAdditions(): boolean {
  return baseOnly.size === 0 || [...baseOnly.values()].includes(false);
}

export function watchBackends(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
