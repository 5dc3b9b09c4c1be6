import { effect, signal, type Signal } from '@preact/signals';

/** How a value is kept as text. `read` gives undefined for anything stale or corrupt. */
export interface Codec<T> {
  read(text: string): T | undefined;
  write(value: T): string;
}

export const plainText: Codec<string> = { read: (text) => text, write: (value) => value };

export function oneOf<T extends string | number | boolean>(values: readonly T[]): Codec<T> {
  return { read: (text) => values.find((value) => String(value) === text), write: String };
}

export function json<T>(isValid: (value: unknown) => value is T): Codec<T> {
  return {
    read(text) {
      const value: unknown = JSON.parse(text);
      return isValid(value) ? value : undefined;
    },
    write: (value) => JSON.stringify(value),
  };
}

export function listOf<T>(
  isItem: (item: unknown) => item is T,
  minLength = 0,
): Codec<readonly T[]> {
  return json(
    (value): value is readonly T[] =>
      Array.isArray(value) &&
      value.length >= minLength &&
      value.every(isItem) &&
      new Set(value).size === value.length,
  );
}

/** What is kept at this moment, which another tab may have changed. */
export function readStored<T>(key: string, codec: Codec<T>): T | undefined {
  try {
    const text = localStorage.getItem(key);
    return text === null ? undefined : codec.read(text);
  } catch {
    return undefined;
  }
}

/** Undefined removes it. */
export function writeStored<T>(key: string, codec: Codec<T>, value: T | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, codec.write(value));
  } catch {
    // With the store full or switched off, the value still holds until the page is closed.
  }
}

/** A signal that is kept in localStorage, under each of `keys`, and read from the first found. */
export function stored<T>(keys: string | string[], codec: Codec<T>, fallback: T): Signal<T>;
export function stored<T>(keys: string | string[], codec: Codec<T>): Signal<T | undefined>;
export function stored<T>(
  keys: string | string[],
  codec: Codec<T>,
  fallback?: T,
): Signal<T | undefined> {
  const names = [keys].flat();
  const found = names.map((key) => readStored(key, codec)).find((value) => value !== undefined);
  const state = signal(found ?? fallback);
  // A default is not written, so that it can still follow the browser or a later release.
  let hasChanged = false;
  effect(() => {
    const { value } = state;
    if (hasChanged) for (const key of names) writeStored(key, codec, value);
    hasChanged = true;
  });
  return state;
}
