import { ApiError } from '@bingo-hall/shared/client';
import type { Deployment } from '@bingo-hall/shared/sites';

const PATIENCE_MS = 3000;
const LONGEST_WAIT_MS = 30_000;

export interface Gathered<Answer> {
  /** Never empty, and in the order asked. */
  readonly answers: readonly { readonly deployment: Deployment; readonly answer: Answer }[];
  readonly missing: readonly Deployment[];
}

/**
 * Asks the deployments at once, and throws only when none answers. Patience counts from the first
 * answer, so a slow phone, on which both are late, loses neither. A refusal is an answer too, but
 * earns twice the patience: it comes quickly, and the other deployment is then the only hope.
 */
export async function gather<Answer>(
  deployments: readonly Deployment[],
  ask: (deployment: Deployment, signal: AbortSignal) => Promise<Answer>,
  patienceMs = PATIENCE_MS,
): Promise<Gathered<Answer>> {
  const waiting = new AbortController();
  const timers = [setTimeout(() => waiting.abort(), LONGEST_WAIT_MS)];
  const giveUpAfter = (ms: number): number => timers.push(setTimeout(() => waiting.abort(), ms));
  const outcomes = await Promise.allSettled(
    deployments.map(async (deployment) => {
      try {
        const answer = await ask(deployment, waiting.signal);
        giveUpAfter(patienceMs);
        return { deployment, answer };
      } catch (error) {
        if (error instanceof ApiError && error.status < 500) giveUpAfter(2 * patienceMs);
        throw error;
      }
    }),
  );
  timers.forEach(clearTimeout);

  const answers = outcomes.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
  if (answers.length === 0) {
    const errors = outcomes.map((each) => (each as PromiseRejectedResult).reason as Error);
    throw errors.find((error) => error instanceof ApiError) ?? (errors[0] as Error);
  }
  const missing = deployments.filter((_, index) => outcomes[index]?.status === 'rejected');
  return { answers, missing };
}
