import { waysOf, type Board, type Pattern } from '@bingo-hall/shared/patterns';

const MAX_SAMPLES = 12;

/** A whole way to win, and the pattern that it belongs to. */
export interface Slide {
  readonly name: string;
  readonly board: Board;
}

/** Every board is shown. Where several are needed at once, samples are spread over all the ways. */
export function slidesOf(pattern: Pattern): Slide[] {
  const ways = waysOf(pattern);
  const step = pattern.needed === 1 ? 1 : Math.ceil(ways.length / MAX_SAMPLES);
  return ways
    .filter((_, index) => index % step === 0)
    .map((board) => ({ name: pattern.name, board }));
}
