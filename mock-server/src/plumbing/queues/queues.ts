export type Leave = () => void;

/** One line for each key. Whoever is at its head goes ahead, and the others wait in their order. */
export class Queues {
  readonly #lastInLine = new Map<string, Promise<void>>();

  /** After `longestHoldMs` the next one goes ahead too, so that one slow step stalls no other. */
  async enter(key: string, longestHoldMs?: number): Promise<Leave> {
    const before = this.#lastInLine.get(key);
    let letNextGo = (): void => undefined;
    const own = new Promise<void>((resolve) => (letNextGo = resolve));
    this.#lastInLine.set(key, own);
    await before;

    const timer =
      longestHoldMs === undefined ? undefined : setTimeout(() => leave(), longestHoldMs);
    const leave = (): void => {
      clearTimeout(timer);
      // The next one starts a turn later, so that other senders' requests can run in between.
      setImmediate(() => {
        if (this.#lastInLine.get(key) === own) this.#lastInLine.delete(key);
        letNextGo();
      });
    };
    return leave;
  }

  async run<Result>(
    key: string,
    work: () => Promise<Result>,
    longestHoldMs?: number,
  ): Promise<Result> {
    const leave = await this.enter(key, longestHoldMs);
    try {
      return await work();
    } finally {
      leave();
    }
  }
}
