import { useEffect, useSyncExternalStore } from 'react';

/** The pickers on screen whose fields hold something other than the range in use. */
let refusedCount = 0;
const listeners = new Set<() => void>();

function count(change: number): void {
  refusedCount += change;
  for (const listener of listeners) listener();
}

function watch(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useReportRefusedRange(isRefused: boolean): void {
  useEffect(() => {
    if (!isRefused) return undefined;
    count(1);
    return () => count(-1);
  }, [isRefused]);
}

export function useIsRangeRefused(): boolean {
  return useSyncExternalStore(watch, () => refusedCount > 0);
}
