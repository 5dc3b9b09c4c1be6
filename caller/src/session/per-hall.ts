import { effect, type Signal } from '@preact/signals';
import { plainText, readStored, stored, writeStored, type Codec } from '../storage/stored';
import { hallKey, token } from './session';

/** `key` holds the signed-in hall's value. Another hall's is put aside until that hall is back. */
export function storedPerHall<T>(key: string, codec: Codec<T>, fallback: T): Signal<T> {
  const state = stored(key, codec, fallback);
  const owner = stored(`${key} owner`, plainText);
  effect(() => {
    if (!token.value) return;
    const previousHall = owner.peek();
    const hall = hallKey.value;
    owner.value = hall;
    if (previousHall === undefined || previousHall === hall) return;
    writeStored(`${key} ${previousHall}`, codec, state.peek());
    state.value = readStored(`${key} ${hall}`, codec) ?? fallback;
    writeStored(`${key} ${hall}`, codec, undefined);
  });
  return state;
}
