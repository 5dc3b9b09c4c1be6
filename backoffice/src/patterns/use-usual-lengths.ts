import { useEffect, useState } from 'react';
import type { Entry } from './gallery-entries';
import { usualLength } from './usual-length';

/** Long enough to make headway, and short enough for the page to answer a press. */
const SLICE_MS = 40;

const known = new Map<string, number>();

/** Each pattern's usual length in calls. They are simulated a few at a time, in the order shown. */
export function useUsualLengths(
  entries: readonly Entry[],
  cardCount: number,
): (id: string) => number | undefined {
  const [, setKnownCount] = useState(0);
  const keyOf = (id: string): string => `${id} ${cardCount}`;
  useEffect(() => {
    const unknown = entries.filter(({ id }) => !known.has(keyOf(id)));
    if (unknown.length === 0) return undefined;
    const timer = setTimeout(() => {
      const end = performance.now() + SLICE_MS;
      for (const { id, shape } of unknown) {
        known.set(keyOf(id), usualLength(shape, cardCount));
        if (performance.now() > end) break;
      }
      setKnownCount(known.size);
    });
    return () => clearTimeout(timer);
  });
  return (id) => known.get(keyOf(id));
}
