import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromDecibels, levelOf } from './speech';
import { SAMPLE_RATE, tidy } from './tidy';

const lasting = (seconds, sampleAt) =>
  Array.from({ length: Math.round(seconds * SAMPLE_RATE) }, (_, index) => sampleAt(index));
const quiet = (seconds) => lasting(seconds, () => 0);
const word = (seconds, peak) => lasting(seconds, (index) => peak * Math.sin(index / 9));
const CLICK = word(0.03, 0.9);
/** The parts in a row, over a hiss, as a microphone that cannot pass full scale gives them. */
const take = (parts, hiss = 0.0005) =>
  Float32Array.from(parts.flat(), (sample, index) =>
    Math.max(-1, Math.min(1, sample + hiss * Math.sin(index * index))),
  );

it('keeps the call with its pause, drops the keys around it, and evens any level', () => {
  const seconds = (min, max) =>
    fc.integer({ min: min * 1000, max: max * 1000 }).map((ms) => ms / 1000);
  const parts = [
    seconds(0.2, 1.5),
    seconds(0, 0.7),
    seconds(0.2, 1),
    fc.integer({ min: -36, max: -2 }),
  ];
  fc.assert(
    fc.property(...parts, (before, pause, after, decibels) => {
      const peak = fromDecibels(decibels);
      const call = [word(0.2, peak), quiet(pause), word(0.5, peak)];
      const { samples, isClipped, isSteady } = tidy(
        take([CLICK, quiet(before), ...call, quiet(after), CLICK]),
      );
      const onset = samples.findIndex((sample) => Math.abs(sample) > 0.05) / SAMPLE_RATE;
      expect(onset).toBeGreaterThan(0.015);
      expect(onset).toBeLessThan(0.035);
      expect(samples.length / SAMPLE_RATE - 0.7 - pause).toBeCloseTo(0.13, 1);
      expect(levelOf(samples.subarray(1200, 4800))).toBeCloseTo(fromDecibels(-19), 2);
      expect([isClipped, isSteady]).toEqual([false, false]);
    }),
    { numRuns: 15 },
  );
});

it('finds the call in a noisy room', () => {
  const { samples } = tidy(take([quiet(1), word(0.6, 0.2), quiet(1)], 0.03));
  expect(samples.length / SAMPLE_RATE).toBeCloseTo(0.72, 1);
});

it('never makes a peak pass full scale', () => {
  const { samples } = tidy(take([quiet(0.3), word(0.5, 0.02), [0.5], word(0.5, 0.02)]));
  expect(samples.reduce((a, b) => Math.max(a, b))).toBeCloseTo(fromDecibels(-1), 3);
});

it('tells silence, mere noise and a clipped take', () => {
  expect(tidy(new Float32Array())).toBeUndefined();
  expect(tidy(take([quiet(2)]))).toBeUndefined();
  expect(tidy(take([CLICK, quiet(1), CLICK]))).toBeUndefined();
  expect(tidy(take([quiet(2)], 0.05)).isSteady).toBe(true);
  expect(tidy(take([quiet(0.5), word(0.5, 1.3), quiet(0.5)])).isClipped).toBe(true);
});
