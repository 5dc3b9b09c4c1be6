import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ALL_BALLS, builtInDeck } from '../cards';
import { judge, lineJustCompleted, PATTERN_NAMES, patternNamed, progressOf } from '.';

it('says what the search for a line would, at every call', () => {
  const anyNames = fc.shuffledSubarray([...PATTERN_NAMES], { minLength: 1, maxLength: 3 });
  const anyDraw = fc.shuffledSubarray([...ALL_BALLS], { minLength: 75 });
  fc.assert(
    fc.property(fc.constantFrom(...builtInDeck()), anyNames, anyDraw, ({ face }, names, balls) => {
      const patterns = names.map(patternNamed);
      for (let count = 0; count <= balls.length; count++) {
        const calls = balls.slice(0, count);
        const completed = lineJustCompleted(face, patterns, calls)
          ? 'just-completed'
          : 'completed-earlier';
        const expected = judge(face, patterns, calls).isComplete ? completed : 'incomplete';
        expect(progressOf(face, patterns, calls)).toBe(expected);
      }
    }),
    { numRuns: 40 },
  );
});
