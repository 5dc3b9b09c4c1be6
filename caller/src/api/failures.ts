import { ApiError, NetworkError } from '@bingo-hall/shared/client';

/** The server may have carried the write out: no answer came, or only a proxy's own page. */
export function isUnanswered(error: unknown): boolean {
  return error instanceof NetworkError || (error instanceof ApiError && !error.hasMessage);
}
