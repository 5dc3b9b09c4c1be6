import { describe, expect, it } from 'vitest';
import { startWatchdog } from './watchdog';

/** Each step moves the time of day and the audio clock, in milliseconds. */
function verdicts(steps) {
  const now = { wall: 1e12, audio: 0 };
  const check = startWatchdog({ wallMs: () => now.wall, audioSeconds: () => now.audio / 1000 });
  return steps.map(([wall, audio]) => {
    now.wall += wall;
    now.audio += audio;
    return check();
  });
}

describe('the watchdog', () => {
  it.each([
    [
      'a busy page',
      [
        [20, 20],
        [3000, 3000],
        [20, 0],
        [20, 40],
      ],
      undefined,
    ],
    [
      'a clock that is put back',
      [
        [-3_600_000, 20],
        [20, 20],
      ],
      undefined,
    ],
    [
      'two short silences',
      [
        [1500, 0],
        [20, 20],
        [1500, 0],
      ],
      undefined,
    ],
    [
      'a sleep that stopped the sound',
      [
        [20, 20],
        [60_000, 0],
      ],
      'slept',
    ],
    [
      'a frozen page whose sound went on',
      [
        [20, 20],
        [60_000, 60_000],
      ],
      'slept',
    ],
    [
      'a speaker that is gone',
      [
        [1000, 0],
        [1000, 0],
        [20, 0],
      ],
      'silent',
    ],
  ])('judges %s', (_, steps, last) => {
    expect(verdicts(steps)).toEqual([...Array(steps.length - 1).fill(undefined), last]);
  });
});
