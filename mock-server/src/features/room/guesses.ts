import { LruMap } from 'toad-cache';

export const MAX_WRONG_CODES = 30;
const WINDOW_MS = 10 * 60_000;
const REMEMBERED_ADDRESSES = 20_000;
const REMEMBERED_VIEWERS = 100_000;

/**
 * Slows the guessing of codes. A room's phones share one address, so only different wrong codes
 * count, and a code that has worked from an address goes on working there.
 */
export class Guesses {
  readonly #wrong = new LruMap<{ endsAtMs: number; codes: Set<string> }>(REMEMBERED_ADDRESSES);
  readonly #right = new LruMap<true>(REMEMBERED_VIEWERS);

  /** Counts a code as wrong until it proves right. Gives how long to wait, if it is one too many. */
  begin(address: string, code: string, nowMs = performance.now()): number | undefined {
    if (this.#right.get(`${address} ${code}`)) return undefined;
    let tries = this.#wrong.get(address);
    if (!tries || tries.endsAtMs <= nowMs) {
      tries = { endsAtMs: nowMs + WINDOW_MS, codes: new Set() };
      this.#wrong.set(address, tries);
    }
    if (tries.codes.size >= MAX_WRONG_CODES && !tries.codes.has(code))
      return tries.endsAtMs - nowMs;
    tries.codes.add(code);
    return undefined;
  }

  noteRight(address: string, code: string): void {
    this.#wrong.get(address)?.codes.delete(code);
    this.#right.set(`${address} ${code}`, true);
  }
}
