import { patternNamed } from '@bingo-hall/shared/patterns';
import { expect, test } from 'vitest';
import { slidesOf } from './pattern-slides';

test('"Line or corners" shows all 14 of its boards', () => {
  const any = patternNamed('any');
  expect(slidesOf(any).map(({ board }) => board)).toEqual(any.boards);
  expect(any.boards).toHaveLength(14);
});

test('a pattern with hundreds of ways shows a dozen', () => {
  expect(slidesOf(patternNamed('fourLines'))).toHaveLength(12);
});
