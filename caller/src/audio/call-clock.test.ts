import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createCallClock } from './call-clock';

/** A clock with a sound card that notes what would have been heard. */
function rig({ intervalSeconds = 3, clipSeconds = 1.5 } = {}) {
  const state = { now: 0, intervalSeconds, called: 0 };
  const scheduled = [];
  const clock = createCallClock({
    now: () => state.now,
    intervalSeconds: () => state.intervalSeconds,
    onCalled: () => state.called++,
    scheduleNext(at) {
      if (state.called === 75) return undefined;
      const sound = { ball: state.called + 1, at, stoppedAt: Infinity };
      scheduled.push(sound);
      return { endsAt: at + clipSeconds, cancel: () => (sound.stoppedAt = state.now) };
    },
  });
  const heard = () => scheduled.filter(({ at, stoppedAt }) => at <= Math.min(stoppedAt, state.now));
  const pass = (seconds) => {
    state.now += seconds;
    clock.tick();
  };
  return { state, clock, heard, pass };
}

describe('the call clock', () => {
  it('calls on the beat however late its ticks come, and stops after the last ball', () => {
    const { clock, heard, pass } = rig();
    clock.start();
    for (let tick = 0; tick < 400; tick++) pass(tick % 3 === 0 ? 2.3 : 0.07);
    expect(heard().map(({ at }) => at)).toEqual(Array.from({ length: 75 }, (_, i) => 3 * (i + 1)));
    expect(clock.nextAt()).toBeUndefined();
  });

  it('has no backlog after a long stall', () => {
    const { clock, state, pass } = rig();
    clock.start();
    pass(60);
    pass(0.1);
    expect(state.called).toBe(1);
    expect(clock.nextAt()).toBe(63);
  });

  it('waits for a clip that is longer than the interval', () => {
    const { clock, pass } = rig({ clipSeconds: 4.5 });
    clock.start();
    pass(3);
    expect(clock.nextAt()).toBe(7.5);
  });

  it('never skips, repeats or overlaps a ball, whenever it is paused or changed', () => {
    const step = fc.record({
      ms: fc.oneof(fc.nat(8000), fc.integer({ min: 2960, max: 3040 })),
      action: fc.constantFrom('tick', 'tick', 'pause', 'start', 'reschedule'),
      intervalSeconds: fc.constantFrom(3, 3, 5),
    });
    fc.assert(
      fc.property(fc.array(step, { minLength: 30, maxLength: 120 }), (steps) => {
        const { clock, state, heard } = rig();
        for (const { ms, action, intervalSeconds } of steps) {
          state.now += ms / 1000;
          if (action === 'reschedule') state.intervalSeconds = intervalSeconds;
          clock[action]();
        }
        clock.pause();
        state.now += 100;

        const sounds = heard();
        expect(sounds.map(({ ball }) => ball)).toEqual(
          Array.from({ length: state.called }, (_, i) => i + 1),
        );
        expect(sounds.every(({ stoppedAt }) => stoppedAt === Infinity)).toBe(true);
        expect(sounds.slice(1).every(({ at }, i) => at - sounds[i].at >= 1.5)).toBe(true);
      }),
      { numRuns: 500 },
    );
  });
});
