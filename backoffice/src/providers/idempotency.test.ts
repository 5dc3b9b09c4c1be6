import { ApiError, NetworkError } from '@bingo-hall/shared/client';
import { expect, test } from 'vitest';
import { withIdempotencyKey } from './idempotency';

async function keyOf(write, failure?) {
  let used;
  await withIdempotencyKey(write, async (key) => {
    used = key;
    if (failure) throw failure;
  }).catch(() => undefined);
  return used;
}

test('a double click shares one key, and the next write has its own', async () => {
  const [first, second] = await Promise.all([keyOf('twice'), keyOf('twice')]);
  expect(second).toBe(first);
  expect(await keyOf('twice')).not.toBe(first);
});

test('an unanswered write keeps its key through an expired sign-in, until it succeeds', async () => {
  const key = await keyOf('lost', new NetworkError('offline'));
  expect(await keyOf('another')).not.toBe(key);
  expect(await keyOf('lost', new ApiError(401, {}))).toBe(key);
  expect(await keyOf('lost')).toBe(key);
  expect(await keyOf('lost')).not.toBe(key);
});
