// A draw is stored as one character for each ball, from `0` for 1 to `z` for 75.
import { BALL_COUNT, type Ball } from '@bingo-hall/shared/cards';

const BEFORE_FIRST = '0'.charCodeAt(0) - 1;

export function packBalls(balls: readonly Ball[]): string {
  return String.fromCharCode(...balls.map((ball) => BEFORE_FIRST + ball));
}

/** A game from an earlier release has a JSON list, which is longer. */
export function unpackBalls(text: string): Ball[] {
  if (text.length > BALL_COUNT) return JSON.parse(text) as Ball[];
  return [...Buffer.from(text)].map((code) => code - BEFORE_FIRST);
}
