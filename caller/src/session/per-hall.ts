import { effect, type Signal } from '@preact/signals';
import { plainText, readStored, stored, writeStored, type Codec } from '../storage/stored';
import { hallKey, token } from './session';

/** `key` holds the signed-in hall's value. Another hall's is put aside until that hall is back. */
export function storedPerHall<T>(key: string, codec: Codec<T>, fallback: T): Signal<T> {
  const state = stored(key, codec, fallback);
  const owner = stored(`${key} owner`, plainText);
  effect(() => {
    if (!token.value) return;
    const [left, come] = [owner.peek(), hallKey.value];
    owner.value = come;
    if (left === undefined || left === come) return;
    writeStored(`${key} ${left}`, codec, state.peek());
    state.value = readStored(`${key} ${come}`, codec) ?? fallback;
    writeStored(`${key} ${come}`, codec, undefined);
  });
  return state;
}
