import { signal, type ReadonlySignal } from '@preact/signals';
import { afterPaint } from '../platform/after-paint';

/** Takes each value of `source` once the screen has been painted with it. */
export function delayByFrame<T>(source: ReadonlySignal<T>): ReadonlySignal<T> {
  let stop: (() => void) | undefined;
  const late = signal(source.peek(), {
    watched() {
      stop = source.subscribe(() => void afterPaint().then(() => (late.value = source.peek())));
    },
    unwatched: () => stop?.(),
  });
  return late;
}
