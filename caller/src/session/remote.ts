import { batch, signal, type Signal } from '@preact/signals';
import { noticeExpiry } from './session';

/** Something being fetched. After a failure `value` is gone, so a stale figure is never shown. */
export interface Remote<T> {
  readonly value: Signal<T | undefined>;
  readonly error: Signal<unknown>;
  readonly load: () => void;
}

export function remote<T>(fetchValue: () => Promise<T>): Remote<T> {
  const value = signal<T>();
  const error = signal<unknown>();
  const load = (): void => {
    error.value = undefined;
    fetchValue().then(
      (fetched) => (value.value = fetched),
      (cause: unknown) => {
        noticeExpiry(cause);
        batch(() => {
          value.value = undefined;
          error.value = cause;
        });
      },
    );
  };
  load();
  return { value, error, load };
}
