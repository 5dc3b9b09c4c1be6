import { ApiError } from '@bingo-hall/shared/client';
import { describeRefusal, type Refusal } from '@bingo-hall/shared/refusals';

/** A refusal made in the browser, in the shape of the server's. */
export function refused(status: number, reason: Refusal): ApiError {
  return new ApiError(status, { ...reason, message: describeRefusal(reason) });
}
