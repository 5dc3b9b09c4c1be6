import { ballsOf, CELL_COUNT, CENTRE_CELL, FREE, LETTERS, SIDE } from '../cards';
import type { Card, Face } from '../cards';
import { shuffled, type RandomBelow } from '../draw';

const COLUMN_BALLS = LETTERS.map(ballsOf);

function randomFace(randomBelow: RandomBelow): Face {
  const columns = COLUMN_BALLS.map((balls) => shuffled(balls, randomBelow));
  return Array.from({ length: CELL_COUNT }, (_, cell) =>
    cell === CENTRE_CELL ? FREE : (columns[cell % SIDE]?.pop() ?? FREE),
  );
}

/** Cards with the same balls in any order would always tie on a full card. */
const ballSetOf = (face: Face): string => [...face].sort((a, b) => a - b).join();

/** A card for each number, each unlike the others and unlike those of `beside`. */
export function generateCards(
  numbers: readonly number[],
  randomBelow: RandomBelow,
  beside: readonly Card[] = [],
): Card[] {
  const taken = new Set(beside.map(({ face }) => ballSetOf(face)));
  return numbers.map((number) => {
    let face = randomFace(randomBelow);
    while (taken.has(ballSetOf(face))) face = randomFace(randomBelow);
    taken.add(ballSetOf(face));
    return { number, face };
  });
}
