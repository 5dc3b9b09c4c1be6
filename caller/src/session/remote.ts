import { batch, signal, type Signal } from '@preact/signals';
import { afterPaint } from '../platform/after-paint';
import { noticeExpiry } from './session';

/** Something being fetched. After a failed `load`, `value` is gone rather than stale. */
export interface Remote<T> {
  readonly value: Signal<T | undefined>;
  readonly error: Signal<unknown>;
  /** Resolves once the value or the failure has come. */
  readonly load: () => Promise<void>;
  /** Fetches again in the background. A failure leaves the old value in place. */
  readonly refresh: () => void;
}

/** It is first asked for once the screen is painted, which the request would hold up. */
export function remote<T>(fetchValue: () => Promise<T>): Remote<T> {
  const value = signal<T>();
  const error = signal<unknown>();
  let asked = 0;
  let answered = 0;

  function ask(isQuiet: boolean): Promise<void> {
    const turn = ++asked;
    function settle(fetched: T | undefined, cause?: unknown): void {
      if (turn < answered) return;
      answered = turn;
      batch(() => {
        value.value = fetched;
        error.value = cause;
      });
    }
    return fetchValue().then(settle, async (cause: unknown) => {
      if (noticeExpiry(cause)) await ask(isQuiet);
      else if (!isQuiet) settle(undefined, cause);
    });
  }

  function load(): Promise<void> {
    error.value = undefined;
    return ask(false);
  }

  void afterPaint().then(load);
  return { value, error, load, refresh: () => void ask(true) };
}
