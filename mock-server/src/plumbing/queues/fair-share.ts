import { setTimeout as sleep } from 'node:timers/promises';
import { LruMap } from 'toad-cache';
import { Queues } from './queues';
import { WorkMeter } from './work-meter';

/** A request that is only waiting, for its database or for a hash, lets the sender's next one in. */
export const LONGEST_TURN_MS = 100;
/** A sender whose turns follow each other this closely gives way to others, for as long at most. */
const GIVE_WAY_MS = 8;
/** Work that holds the process for longer than this is felt in another hall's game. */
const HEAVY_MS = 4;
/** A step rests at once instead, or a hall's backlog would take minutes. One this long is heavy too. */
const HEAVY_STEP_MS = 50;
const REST_PER_STEP_MS = 2;
/**
 * Heavy work gets at most this fraction (1 in N) of the time, so that it delays under 1% of
 * answers.
 */
const REST_PER_HEAVY_MS = 200;
/** This much heavy work is allowed without a pause. It is more than a real hall's reports need. */
const FREE_HEAVY_MS = 1000;
const LONGEST_REST_MS = 30_000;
/** A caller in a game is heard from at each ball, and every ten seconds in a pause. */
const ACTIVE_FOR_MS = 15_000;
const REMEMBERED_SENDERS = 10_000;

interface HeavyWork {
  restUntil: number;
  readonly routes: Set<string>;
}

/**
 * Shares one process among its senders. Each has one request running at a time. While other halls
 * are playing, a sender that keeps asking for heavy work waits for it; its light requests do not.
 */
export class FairShare {
  readonly #turns = new Queues();
  readonly #resting = new Queues();
  readonly #steps = new Queues();
  readonly #meter = new WorkMeter();
  readonly #lastTurnAt = new LruMap<number>(REMEMBERED_SENDERS);
  readonly #heavyWork = new LruMap<HeavyWork>(REMEMBERED_SENDERS);
  /** The last two halls to be heard from, which is enough to tell any sender that it is not alone. */
  #lastHeard: { hallId: string; at: number }[] = [];

  noteActive(hallId: string): void {
    const other = this.#lastHeard.filter((heard) => heard.hallId !== hallId).slice(0, 1);
    this.#lastHeard = [{ hallId, at: performance.now() }, ...other];
  }

  run<Result>(sender: string, route: string, work: () => Promise<Result>): Promise<Result> {
    return this.#run(sender, route, work, HEAVY_MS);
  }

  /** One step of a long request. A sender's steps go one at a time, and its other requests between them. */
  step<Result>(sender: string, route: string, work: () => Promise<Result>): Promise<Result> {
    return this.#steps.run(sender, async () => {
      const beganAt = performance.now();
      const result = await this.#run(sender, route, work, HEAVY_STEP_MS);
      const ms = Math.min(performance.now() - beganAt, HEAVY_STEP_MS);
      if (!this.#isAlone(sender)) await sleep(ms * REST_PER_STEP_MS);
      return result;
    });
  }

  async #run<Result>(
    sender: string,
    route: string,
    work: () => Promise<Result>,
    heavyMs: number,
  ): Promise<Result> {
    const takeTurn = (): Promise<Result> => this.#takeTurn(sender, route, work, heavyMs);
    const leave = await this.#turns.enter(sender, LONGEST_TURN_MS);
    if (this.#restMs(sender, route) <= 0) return takeTurn().finally(leave);
    leave();
    return this.#resting.run(sender, async () => {
      await this.rest(sender, route);
      return this.#turns.run(sender, takeTurn, LONGEST_TURN_MS);
    });
  }

  /** Resolves when the sender may use this route again. */
  async rest(sender: string, route: string): Promise<void> {
    // In steps, since the others may leave meanwhile.
    for (let ms; (ms = this.#restMs(sender, route)) > 0;) await sleep(Math.min(ms, 1000));
  }

  #isAlone(sender: string): boolean {
    const since = performance.now() - ACTIVE_FOR_MS;
    return !this.#lastHeard.some(({ hallId, at }) => hallId !== sender && at > since);
  }

  #restMs(sender: string, route: string): number {
    const heavy = this.#heavyWork.get(sender);
    if (!heavy?.routes.has(route) || this.#isAlone(sender)) return 0;
    return heavy.restUntil - performance.now();
  }

  async #takeTurn<Result>(
    sender: string,
    route: string,
    work: () => Promise<Result>,
    heavyMs: number,
  ): Promise<Result> {
    // On PostgreSQL a request makes several round trips, and each would wait behind this one's work.
    const givesWayUntil = (this.#lastTurnAt.get(sender) ?? -Infinity) + GIVE_WAY_MS;
    while (performance.now() < givesWayUntil && this.#meter.isRunningOthersThan(sender)) {
      await sleep(1);
    }

    const running = this.#meter.begin(sender);
    try {
      return await work();
    } finally {
      const ms = this.#meter.end(running);
      this.#lastTurnAt.set(sender, performance.now());
      if (ms > heavyMs && !this.#isAlone(sender)) this.#charge(sender, route, ms);
    }
  }

  #charge(sender: string, route: string, ms: number): void {
    const now = performance.now();
    const rested = now - FREE_HEAVY_MS * REST_PER_HEAVY_MS;
    const known = this.#heavyWork.get(sender);
    const heavy =
      known && known.restUntil > rested ? known : { restUntil: rested, routes: new Set<string>() };
    heavy.restUntil = Math.min(heavy.restUntil + ms * REST_PER_HEAVY_MS, now + LONGEST_REST_MS);
    heavy.routes.add(route);
    this.#heavyWork.set(sender, heavy);
  }
}
