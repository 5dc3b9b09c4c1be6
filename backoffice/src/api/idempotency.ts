import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { errorAfterRepeat, UnfinishedWriteError } from './write-errors';

/** Sends a request with the key. A write that leaves the key out is never repeated. */
export type KeyedWrite<Answer = unknown> = (idempotencyKey: string) => Promise<Answer>;

export function newIdempotencyKey(): string {
  return bytesToHex(randomBytes(16));
}

/**
 * Repeats a write under one key until its outcome is known, or `shouldRepeat` says to stop. The key
 * ends with the call, so a later write with the same values is a new one.
 */
export async function sendUntilKnown<Answer>(
  write: KeyedWrite<Answer>,
  shouldRepeat: (error: UnfinishedWriteError, tries: number) => Promise<boolean>,
): Promise<Answer> {
  const key = newIdempotencyKey();
  let failure: unknown;
  for (let tries = 1; ; tries++) {
    try {
      return await write(key);
    } catch (error) {
      failure = errorAfterRepeat(failure, error);
    }
    if (!(failure instanceof UnfinishedWriteError)) throw failure;
    if (!(await shouldRepeat(failure, tries)) || !failure.isRepeatable) throw failure;
  }
}
