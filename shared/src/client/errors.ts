import { INSUFFICIENT_BALANCE, type Refusal } from '../refusals';

/** The server answered, and said no. */
export class ApiError extends Error {
  readonly status: number;
  readonly refusal: Refusal | undefined;
  /** False for a page from a proxy or a portal, which is not the server's own word. */
  readonly hasMessage: boolean;

  constructor(status: number, answer: unknown) {
    const { message, code, args, field } = (answer ?? {}) as Record<string, unknown>;
    const hasMessage = typeof message === 'string' && message !== '';
    super(hasMessage ? message : 'API request failed');
    this.hasMessage = hasMessage;
    this.status = status;
    const known = message === INSUFFICIENT_BALANCE ? 'insufficientBalance' : code;
    this.refusal =
      typeof known === 'string'
        ? ({ code: known, args: Array.isArray(args) ? args : [], field } as Refusal)
        : undefined;
  }
}

/** No usable answer came, so the request may or may not have been carried out. */
export class NetworkError extends Error {
  constructor(cause: unknown) {
    super('The server could not be reached.', { cause });
  }
}

export class MissingApiUrlError extends Error {
  constructor() {
    super('API URL is not defined. Please check your environment variables.');
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** Too many wrong passwords. A 429 for the hall's request rate is no lockout, and soon passes. */
export function isLockout(error: unknown): boolean {
  return hasStatus(error, 429) && error.refusal?.code !== 'tooFast';
}
