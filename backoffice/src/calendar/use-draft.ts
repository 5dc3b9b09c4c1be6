import { useState } from 'react';

/**
 * Holds what is being entered, which `value` may be unable to express, until `value` is changed
 * from elsewhere. The setter also takes the value that the draft is about to give.
 */
export function useDraft<Draft>(
  value: string | null,
): readonly [Draft | undefined, (draft: Draft, nextValue: string | null) => void] {
  const [held, setHeld] = useState<{ draft: Draft; value: string | null }>();
  const [lastValue, setLastValue] = useState(value);
  if (value !== lastValue) {
    setLastValue(value);
    if (held?.value !== value) setHeld(undefined);
  }
  return [held?.draft, (draft, nextValue) => setHeld({ draft, value: nextValue })];
}
