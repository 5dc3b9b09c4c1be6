import { sha256 } from '@noble/hashes/sha2.js';

/** Gives a whole number from 0 up to, but not including, `bound`; each is equally likely. */
export type RandomBelow = (bound: number) => number;

const WORD_BYTES = 4;
const WORD_RANGE = 2 ** 32;

/** The big-endian 32-bit words of SHA-256(key ‖ counter), for counter = 0, 1, 2… */
function* wordsOf(key: Uint8Array): Generator<number, never> {
  const input = new Uint8Array(key.length + WORD_BYTES);
  input.set(key);
  const view = new DataView(input.buffer);
  for (let counter = 0; ; counter++) {
    view.setUint32(key.length, counter);
    const block = new DataView(sha256(input).buffer);
    for (let offset = 0; offset < block.byteLength; offset += WORD_BYTES) {
      yield block.getUint32(offset);
    }
  }
}

export function randomFromWords(words: Iterator<number, never>): RandomBelow {
  return (bound) => {
    // Words past the last whole multiple of the bound would favour the low results.
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      const word = words.next().value;
      if (word < limit) return word % bound;
    }
  };
}

export function seededRandom(key: Uint8Array): RandomBelow {
  return randomFromWords(wordsOf(key));
}

export function pick<T>(items: readonly T[], randomBelow: RandomBelow): T {
  if (items.length === 0) throw new RangeError('There is nothing to pick from');
  return items[randomBelow(items.length)] as T;
}

/** Takes the items out one by one, like balls from a drum. */
export function shuffled<T>(items: readonly T[], randomBelow: RandomBelow): T[] {
  const drum = [...items];
  return items.map(() => drum.splice(randomBelow(drum.length), 1)[0] as T);
}
