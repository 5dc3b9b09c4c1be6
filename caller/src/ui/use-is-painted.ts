import { useLayoutEffect, useState } from 'preact/hooks';
import { afterPaint } from '../platform/after-paint';

/** False in a part's first render, so that what is slow to draw can wait until the rest is shown. */
export function useIsPainted(): boolean {
  const [isPainted, setIsPainted] = useState(false);
  useLayoutEffect(() => void afterPaint().then(() => setIsPainted(true)), []);
  return isPainted;
}
