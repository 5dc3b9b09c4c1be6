import { ApiError, NetworkError } from '@bingo-hall/shared/client';
import { expect, test } from 'vitest';
import { sendUntilKnown } from './idempotency';
import { NotSignedInError, UnknownOutcomeError } from './write-errors';

const lost = (isRepeatable = true) => new UnknownOutcomeError(new NetworkError(''), isRepeatable);
const refusal = (status, code?) => new ApiError(status, { message: 'No', code });

/** Fails with each of `failures` in turn, and then succeeds. */
async function sendThrough(failures, isPatient = true) {
  const [keys, asked] = [[], []];
  const outcome = await sendUntilKnown(
    async (key) => {
      const failure = failures[keys.push(key) - 1];
      if (failure) throw failure;
      return 'done';
    },
    async (error) => asked.push(error) && isPatient,
  ).catch((error) => error);
  return { keys, asked, outcome };
}

test('a lost answer is asked for under the same key, and the next write has its own', async () => {
  const [abandoned, next] = [await sendThrough([lost()], false), await sendThrough([lost()])];
  expect(abandoned.outcome).toBeInstanceOf(UnknownOutcomeError);
  expect(next).toMatchObject({ outcome: 'done', keys: [next.keys[0], next.keys[0]] });
  expect(next.keys).not.toContain(abandoned.keys[0]);
});

test.each([
  ['an expired sign-in', refusal(401), false],
  ['an expired gate', refusal(403, 'gateNeeded'), false],
  ['a block', refusal(403, 'accountBlocked'), false],
  ['a lockout', refusal(429), false],
  ["a proxy's page", new ApiError(404, undefined), false],
  ['a missing token', new NotSignedInError(), false],
  ['a read that fails', new NetworkError(''), true],
])('%s leaves a lost answer unknown', async (_, failure, repeatsByItself) => {
  const { asked, outcome } = await sendThrough([lost(), failure]);
  expect(asked[1]).toMatchObject({ cause: failure, isRepeatable: true, repeatsByItself });
  expect(outcome).toBe('done');
});

test('a refusal of the write ends it, at once or after a lost answer', async () => {
  const no = refusal(403, 'wrongPassword');
  expect(await sendThrough([no])).toMatchObject({ outcome: no, asked: [] });
  expect((await sendThrough([lost(), no])).outcome).toBe(no);
});

test('a write that could count twice is never repeated', async () => {
  expect((await sendThrough([lost(false)])).keys).toHaveLength(1);
});
