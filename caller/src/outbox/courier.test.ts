import { ApiError } from '@bingo-hall/shared/client';
import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';

const hallKey = signal('1/first');
const call = vi.fn();
vi.doMock('../session/session', () => ({ hallKey, token: signal('t'), api: () => ({ call }) }));
vi.doMock('../i18n/text', () => ({ errorText: String, t: () => ({ outbox: {} }) }));
vi.doMock('../ui/toasts', () => ({ warn: vi.fn() }));
const { deliver } = await import('./courier');
const { post, readOutbox } = await import('./outbox');

test('an entry on its way when another hall signs in waits for its own hall', async () => {
  const game = { id: 'game', number: 1 };
  await post([{ type: 'void', reason: 'Wrong bet', hallKey: '1/first', game }]);
  call.mockImplementationOnce(() => {
    hallKey.value = '1/second';
    return Promise.reject(new ApiError(404, { message: 'Game not found' }));
  });
  await deliver();

  hallKey.value = '1/first';
  expect(await readOutbox()).toHaveLength(1);
  await deliver();
  expect(call).toHaveBeenCalledTimes(2);
  expect(await readOutbox()).toEqual([]);
});
