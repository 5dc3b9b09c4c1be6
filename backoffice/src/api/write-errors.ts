import { ApiError, NetworkError } from '@bingo-hall/shared/client';
import type { Deployment } from '@bingo-hall/shared/sites';

/** The request was not sent, because there is no token for its deployment. */
export class NotSignedInError extends NetworkError {
  constructor() {
    super('Not signed in');
  }
}

/** A write that is neither known to be done nor known to be refused. Its form must not be edited. */
export abstract class UnfinishedWriteError extends Error {
  /** Whether it can be sent again without counting twice. */
  abstract readonly isRepeatable: boolean;
  /** False when a repeat must wait for the user, who has to sign in or decide first. */
  abstract readonly repeatsByItself: boolean;
}

/** The write was sent and no answer came. The cause is the failure of the latest try. */
export class UnknownOutcomeError extends UnfinishedWriteError {
  readonly isRepeatable: boolean;
  readonly repeatsByItself: boolean;

  constructor(cause: unknown, isRepeatable: boolean) {
    super('The outcome is not known.', { cause });
    this.isRepeatable = isRepeatable;
    this.repeatsByItself = isRepeatable && isUnanswered(cause);
  }
}

export type Outcome = 'done' | { readonly error: unknown };

/** A write to both deployments that is, or may be, done on only one. */
export class PartlyDoneError extends UnfinishedWriteError {
  readonly outcomes: ReadonlyMap<Deployment, Outcome>;
  readonly isRepeatable: boolean;
  readonly repeatsByItself: boolean;

  constructor(outcomes: ReadonlyMap<Deployment, Outcome>) {
    super('It is not done on every deployment.');
    const errors = [...outcomes.values()].flatMap((each) => (each === 'done' ? [] : [each.error]));
    const unknown = errors.filter((error) => error instanceof UnknownOutcomeError);
    this.outcomes = new Map(outcomes);
    this.isRepeatable = unknown.every((error) => error.isRepeatable);
    this.repeatsByItself =
      unknown.length === errors.length && unknown.every((error) => error.repeatsByItself);
  }
}

/** A 5xx counts, since a proxy sends one when it gives up on a server that may still finish. */
export function isUnanswered(error: unknown): boolean {
  if (error instanceof ApiError) return error.status >= 500;
  return error instanceof NetworkError && !(error instanceof NotSignedInError);
}

/** The server turns some requests away before it reads their key, and so does a proxy. */
function isRefusalOfTheWrite(error: unknown): boolean {
  if (!(error instanceof ApiError) || !error.hasMessage || isUnanswered(error)) return false;
  const code = error.refusal?.code;
  return ![401, 429].includes(error.status) && code !== 'gateNeeded' && code !== 'accountBlocked';
}

/** An unknown outcome stays unknown until a repeat is answered with a verdict on the write itself. */
export function errorAfterRepeat(earlier: unknown, latest: unknown): unknown {
  const tellsNothing = !(latest instanceof UnfinishedWriteError) && !isRefusalOfTheWrite(latest);
  return earlier instanceof UnknownOutcomeError && tellsNothing
    ? new UnknownOutcomeError(latest, earlier.isRepeatable)
    : latest;
}
