import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';

const PATIENCE_MS = 60_000;
const WRITES_FOR_EACH_KILL = 12;
/** Most writes are balls, and a fault in each would leave no time for the rest. */
const ROUTINE_WRITES_FOR_EACH_AT_RISK = 20;

export function seededChance(seed: number) {
  const words = fc.sample(fc.noBias(fc.nat(2 ** 30)), { seed, numRuns: 4099 });
  let next = 0;
  let round = 0;
  const below = (bound: number) => {
    if (next === words.length) [next, round] = [0, round + 1];
    return (words[next] + round * words[words.length - ++next]) % bound;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

export type Chance = ReturnType<typeof seededChance>;

export interface HttpRequest {
  method: string;
  path: string;
  headers: Record<string, string>;
  body: string | undefined;
}

interface Answer {
  status: number;
  body;
}

export interface Servers {
  deliver(request: HttpRequest): Promise<Answer | undefined>;
  /** Sends a copy whose answer the client never sees. */
  lose(request: HttpRequest, mayLinger: boolean): Promise<Answer | undefined>;
  /** Only where a kill can be placed exactly. Real processes are killed by a timer instead. */
  killDuring?(request: HttpRequest): Promise<void>;
}

/**
 * A client behind a network that loses, repeats and races requests, to servers that may die.
 * It does what a real one does: it keeps its idempotency key, and tries until it has an answer.
 */
export function badNetwork(servers: Servers, { name, apiPath, chance, counts, gamesAStep = 1 }) {
  let sent = 0;

  /** A 500 is a fault of the server. A 503 asks for another try, like no answer at all. */
  function checked(request: HttpRequest, answer: Answer | undefined) {
    if (answer?.status === 500) {
      throw new Error(`${request.method} ${request.path}: ${answer.body.message}`);
    }
    return answer?.status === 503 ? undefined : answer;
  }

  function chooseFault(method: string, isRoutine: boolean) {
    if (method === 'GET' || (isRoutine && chance.below(ROUTINE_WRITES_FOR_EACH_AT_RISK) > 0))
      return 'none';
    // Starting again is slow, so longer steps do not bring more kills.
    if (servers.killDuring && chance.below(WRITES_FOR_EACH_KILL * gamesAStep) === 0) return 'kills';
    return chance.pick(['none', 'none', 'lost', 'repeated', 'raced']);
  }

  async function untilAnswered(request) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(30)) {
      const answer = checked(request, await servers.deliver(request));
      if (answer) return answer;
      counts.retried++;
    }
    throw new Error(`${request.path} got no answer in ${PATIENCE_MS} ms`);
  }

  /**
   * Unless `hasOneAnswer` is false, as for a sign-in, every copy of a write must get the same answer.
   * Unless `mayLinger` is false, a copy that was given up can reach the server after later writes.
   */
  return async function send(
    token,
    method,
    path,
    body?,
    { hasOneAnswer = true, mayLinger = true, isRoutine = false, key = `${name} ${++sent}` } = {},
  ) {
    const request = {
      method,
      path: apiPath + path,
      body: body && JSON.stringify(body),
      headers: {
        'content-type': 'application/json',
        authorization: `Bearer ${token}`,
        'idempotency-key': key,
      },
    };
    const fault = chooseFault(method, isRoutine);
    counts.operations++;
    counts[fault]++;
    if (fault === 'lost') checked(request, await servers.lose(request, mayLinger));
    if (fault === 'kills') await servers.killDuring(request);

    const copies = await Promise.all(
      Array.from({ length: fault === 'raced' ? 3 : 1 }, () => untilAnswered(request)),
    );
    if (fault === 'repeated') copies.push(await untilAnswered(request));
    const done = copies.filter(({ status }) => status === 200);
    if (hasOneAnswer && done.some((copy) => !isDeepStrictEqual(copy, done[0]))) {
      throw new Error(`${path} was answered in two ways: ${JSON.stringify(done)}`);
    }
    return done[0] ?? copies[0];
  };
}
