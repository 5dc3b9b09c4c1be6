import { expect, it } from 'vitest';
import { packBalls, unpackBalls } from './packed-balls';

// It begins with 44, whose character is the one that opens a JSON list.
const balls = Array.from({ length: 75 }, (_, index) => ((index + 43) % 75) + 1);

it('reads a draw in either stored form', () => {
  expect(packBalls(balls)).toMatch(/^\[\\\].*xyz0123.*XYZ$/);
  expect(unpackBalls(packBalls(balls))).toEqual(balls);
  expect(unpackBalls(JSON.stringify(balls))).toEqual(balls);
});
