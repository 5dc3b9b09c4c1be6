import { ApiError } from '@bingo-hall/shared/client';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** The keys of writes that got no answer, by the write's hash: the write itself may hold a password. */
const unansweredKeys = new Map<string, string>();

/** The same write gets the same key until it is known to have happened, so it cannot count twice. */
export async function withIdempotencyKey<Answer>(
  write: unknown,
  deliver: (key: string) => Promise<Answer>,
): Promise<Answer> {
  const hash = bytesToHex(sha256(utf8ToBytes(JSON.stringify(write))));
  const earlierKey = unansweredKeys.get(hash);
  const key = earlierKey ?? bytesToHex(randomBytes(16));
  unansweredKeys.set(hash, key);
  try {
    const answer = await deliver(key);
    unansweredKeys.delete(hash);
    return answer;
  } catch (error) {
    // That a second try was refused, say for an expired token, tells nothing about the first.
    if (!earlierKey && error instanceof ApiError && error.status < 500) unansweredKeys.delete(hash);
    throw error;
  }
}
