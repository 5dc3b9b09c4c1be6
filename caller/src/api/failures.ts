import { ApiError, hasStatus, NetworkError } from '@bingo-hall/shared/client';

/** The server may have carried the write out: no answer came, or only a proxy's own page. */
export function isUnanswered(error: unknown): boolean {
  return error instanceof NetworkError || (error instanceof ApiError && !error.hasMessage);
}

/** Trying again would change nothing. */
export function isRefusedForGood(error: unknown): error is ApiError {
  return hasStatus(error, 400, 403, 404, 409, 413, 422) && error.hasMessage;
}
