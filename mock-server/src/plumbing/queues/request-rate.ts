import { LruMap } from 'toad-cache';

/** A hall that has been quiet may send this many seconds' worth at once. */
const BURST_SECONDS = 50;
const REMEMBERED_HALLS = 100_000;

/** Counts by a timer, not by the clock, which may jump. */
export class RequestRate {
  readonly #costMs: number;
  /** For each hall, when it will have its whole burst again. */
  readonly #restoredAt = new LruMap<number>(REMEMBERED_HALLS);

  constructor(requestsASecond: number) {
    this.#costMs = 1000 / requestsASecond;
  }

  /** Counts a request, unless it is one too many. */
  take(hallId: string, nowMs = performance.now()): boolean {
    const restoredAt = Math.max(this.#restoredAt.get(hallId) ?? 0, nowMs) + this.#costMs;
    if (restoredAt - nowMs > BURST_SECONDS * 1000) return false;
    this.#restoredAt.set(hallId, restoredAt);
    return true;
  }
}
