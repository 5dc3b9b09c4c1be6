import type { Deployment } from '@bingo-hall/shared/sites';
import { useSyncExternalStore } from 'react';
import { hasAdditions, isBase, watchBackends } from './backends';

export function useIsBase(deployment?: Deployment): boolean {
  return useSyncExternalStore(watchBackends, () => isBase(deployment));
}

export function useHasAdditions(): boolean {
  return useSyncExternalStore(watchBackends, hasAdditions);
}
