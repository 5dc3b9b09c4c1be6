import { batch, signal, type Signal } from '@preact/signals';
import { afterPaint } from '../platform/after-paint';
import { noticeExpiry } from './session';

/** Something being fetched. After a failed `load`, `value` is gone rather than stale. */
export interface Remote<T> {
  readonly value: Signal<T | undefined>;
  readonly error: Signal<unknown>;
  readonly load: () => void;
  /** Fetches again in the background. A failure leaves the old value in place. */
  readonly refresh: () => void;
}

/** It is first asked for once the screen is painted, which the request would hold up. */
export function remote<T>(fetchValue: () => Promise<T>): Remote<T> {
  const value = signal<T>();
  const error = signal<unknown>();
  let asked = 0;
  let answered = 0;

  function ask(isQuiet: boolean): void {
    const turn = ++asked;
    function settle(fetched: T | undefined, cause?: unknown): void {
      if (turn < answered) return;
      answered = turn;
      batch(() => {
        value.value = fetched;
        error.value = cause;
      });
    }
    fetchValue().then(settle, (cause: unknown) => {
      noticeExpiry(cause);
      if (!isQuiet) settle(undefined, cause);
    });
  }

  function load(): void {
    error.value = undefined;
    ask(false);
  }

  void afterPaint().then(load);
  return { value, error, load, refresh: () => ask(true) };
}
