import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';

const PATIENCE_MS = 60_000;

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

/**
 * A client behind a network that loses, repeats and races requests, to servers that may die.
 * It does what a real one does: it keeps its idempotency key, and tries until it has an answer.
 */
export function badNetwork(urls: () => string[], chance, counts) {
  async function once({ method, path, body, token, key }, signal?) {
    const response = await fetch(chance.pick(urls()) + path, {
      ...{ method, signal, body: body && JSON.stringify(body) },
      headers: {
        'content-type': 'application/json',
        authorization: `Bearer ${token}`,
        'idempotency-key': key,
      },
    });
    const answer = { status: response.status, body: await response.json() };
    if (answer.status === 500) throw new RangeError(`${method} ${path}: ${answer.body.message}`);
    return answer.status === 503 ? undefined : answer;
  }

  const attempt = (request, signal?) =>
    once(request, signal).catch((error) => {
      if (error instanceof RangeError) throw error;
    });

  async function untilAnswered(request) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(30)) {
      const answer = await attempt(request);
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
    { hasOneAnswer = true, mayLinger = true } = {},
  ) {
    const request = { method, path, body, token, key: randomUUID() };
    const fault =
      method === 'GET' ? 'none' : chance.pick(['none', 'none', 'lost', 'repeated', 'raced']);
    counts[fault]++;
    if (fault === 'lost')
      await attempt(request, mayLinger ? AbortSignal.timeout(chance.below(8)) : undefined);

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
