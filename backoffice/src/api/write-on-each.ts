import { ApiError } from '@bingo-hall/shared/client';
import type { Deployment } from '@bingo-hall/shared/sites';
import { errorAfterRepeat, PartlyDoneError, UnknownOutcomeError } from './write-errors';
import type { Outcome } from './write-errors';

/** What a write gives when its deployment has no such record. */
export const NOT_THERE = Symbol('not there');

function mayBeDone(outcome: Outcome): boolean {
  return outcome === 'done' || outcome.error instanceof UnknownOutcomeError;
}

/**
 * Writes to each deployment in turn, and records what happened in `outcomes`. Called again with the
 * same map, it sends only the rest.
 */
export async function writeOnEach(
  deployments: readonly Deployment[],
  write: (deployment: Deployment) => Promise<unknown>,
  outcomes: Map<Deployment, Outcome>,
): Promise<void> {
  const mayBeDoneAnywhere = (): boolean => [...outcomes.values()].some(mayBeDone);
  const errors: unknown[] = [];
  for (const deployment of deployments) {
    const earlier = outcomes.get(deployment);
    if (earlier === 'done') continue;
    try {
      if ((await write(deployment)) === NOT_THERE) outcomes.delete(deployment);
      else outcomes.set(deployment, 'done');
    } catch (latest) {
      const error = errorAfterRepeat(earlier?.error, latest);
      errors.push(error);
      outcomes.set(deployment, { error });
      // A refusal is mended in the form first. A deployment that is down must not hold up the other.
      if (error instanceof ApiError && error.status < 500 && !mayBeDoneAnywhere()) throw error;
    }
  }
  if (errors.length === 0) return;
  throw outcomes.size > 1 && mayBeDoneAnywhere() ? new PartlyDoneError(outcomes) : errors[0];
}
