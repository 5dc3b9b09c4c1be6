import { drawnBoard, patternNamed } from '@bingo-hall/shared/patterns';
import { expect, it } from 'vitest';
import { usualLength } from './usual-length';

it('is within a call of the known medians for a line or corners', () => {
  expect(Math.abs(usualLength(patternNamed('any'), 10) - 25)).toBeLessThanOrEqual(1);
  expect(Math.abs(usualLength(patternNamed('any'), 100) - 15)).toBeLessThanOrEqual(1);
});

it('is near the middle call for one cell on one card', () => {
  const oneCell = { boards: [drawnBoard('X')], needed: 1 };
  expect(Math.abs(usualLength(oneCell, 1) - 38)).toBeLessThanOrEqual(4);
});

it('grows with each line that is needed', () => {
  const [one, two, three, four] = (['oneLine', 'twoLines', 'threeLines', 'fourLines'] as const).map(
    (name) => usualLength(patternNamed(name), 30),
  );
  expect([one < two, two < three, three < four]).toEqual([true, true, true]);
});
