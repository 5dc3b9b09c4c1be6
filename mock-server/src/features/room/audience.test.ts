import { Writable } from 'node:stream';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { EventReader } from '../../plumbing/http/event-stream';
import { Audience } from './audience';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function roomWith(room) {
  const audience = new Audience(
    () => (room.isAway ? Promise.reject(new Error()) : Promise.resolve({ ...room })),
    () => undefined,
  );
  function join({ isStuck = false } = {}) {
    const heard = [];
    const line = new Writable({
      write(chunk, _, done) {
        heard.push(String(chunk));
        if (!isStuck) done();
      },
    });
    audience.add(new EventReader(line), 'CODE');
    return { heard, line };
  }
  return { audience, join };
}

it('drops a viewer who does not read, and holds nobody up for it', async () => {
  const room = { code: 'CODE', view: { name: '' } };
  const { audience, join } = roomWith(room);
  const [stuck, reading] = [join({ isStuck: true }), join()];
  for (let change = 0; change < 80; change++) {
    await vi.advanceTimersByTimeAsync(0);
    room.view = { name: String(change).repeat(1000) };
    audience.refresh();
  }
  await vi.advanceTimersByTimeAsync(0);
  expect(stuck.line.destroyed).toBe(true);
  expect(reading.heard).toHaveLength(81);
  expect(audience.size).toBe(1);
});

it('sends a pulse every ten seconds, and ends a stream after ten minutes', async () => {
  const { audience, join } = roomWith({ code: 'CODE', view: { name: 'Lion' } });
  const { heard } = join();
  await vi.advanceTimersByTimeAsync(30_000);
  expect(heard).toEqual(['data: {"name":"Lion"}\n\n', ...Array(3).fill('data: {}\n\n')]);
  await vi.advanceTimersByTimeAsync(10 * 60_000);
  expect(audience.size).toBe(0);
  expect(vi.getTimerCount()).toBe(0);
});

it('ends every stream when the view cannot be read', async () => {
  const room = { code: 'CODE', view: { name: 'Lion' }, isAway: false };
  const { line } = roomWith(room).join();
  await vi.advanceTimersByTimeAsync(0);
  room.isAway = true;
  await vi.advanceTimersByTimeAsync(5000);
  expect(line.writableEnded).toBe(true);
});
