import { ApiError, NetworkError } from '@bingo-hall/shared/client';
import { expect, test, vi } from 'vitest';
import { untilAnswered } from './until-answered';

vi.useFakeTimers();

async function outcomeOf(send, signal = new AbortController().signal) {
  const onUnanswered = vi.fn();
  const outcome = untilAnswered(send, { signal, onUnanswered }).catch((error) => error);
  await vi.runAllTimersAsync();
  return [await outcome, onUnanswered.mock.calls.length];
}

test("a write is sent again after a lost answer or a proxy's page", async () => {
  const send = vi.fn().mockResolvedValue('saved');
  send.mockRejectedValueOnce(new NetworkError('')).mockRejectedValueOnce(new ApiError(504, ''));
  expect(await outcomeOf(send)).toEqual(['saved', 2]);
});

test('a refusal is an answer', async () => {
  const refusal = new ApiError(400, { message: 'No' });
  expect(await outcomeOf(() => Promise.reject(refusal))).toEqual([refusal, 0]);
});

test('nothing is sent again once the form is closed', async () => {
  const lost = new NetworkError('');
  expect(await outcomeOf(() => Promise.reject(lost), AbortSignal.abort())).toEqual([lost, 1]);
});
