import { ApiError } from '@bingo-hall/shared/client';
import type { Deployment } from '@bingo-hall/shared/sites';

const WAIT_FOR_SECOND_MS = 3000;
const LONGEST_WAIT_MS = 30_000;

export interface Gathered<Answer> {
  /** Never empty, and in the order asked. */
  readonly answers: readonly { readonly deployment: Deployment; readonly answer: Answer }[];
  readonly missing: readonly Deployment[];
}

/**
 * Asks the deployments at once, and throws only when none answers. The wait for the second counts from
 * the first answer, so a slow phone, on which both are late, loses neither. After a refusal it is
 * twice as long, since a refusal comes quickly and the other deployment may still have the answer.
 */
export async function gather<Answer>(
  deployments: readonly Deployment[],
  ask: (deployment: Deployment, signal: AbortSignal) => Promise<Answer>,
  waitMs = WAIT_FOR_SECOND_MS,
): Promise<Gathered<Answer>> {
  const waiting = new AbortController();
  const timers = [setTimeout(() => waiting.abort(), LONGEST_WAIT_MS)];
  const giveUpAfter = (ms: number): number => timers.push(setTimeout(() => waiting.abort(), ms));
  const outcomes = await Promise.allSettled(
    deployments.map(async (deployment) => {
      try {
        const answer = await ask(deployment, waiting.signal);
        giveUpAfter(waitMs);
        return { deployment, answer };
      } catch (error) {
        if (error instanceof ApiError && error.status < 500) giveUpAfter(2 * waitMs);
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
