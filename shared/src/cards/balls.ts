export const LETTERS = ['B', 'I', 'N', 'G', 'O'] as const;
export type Letter = (typeof LETTERS)[number];

/** A whole number from 1 to 75. */
export type Ball = number;

const BALLS_PER_LETTER = 15;
export const BALL_COUNT = LETTERS.length * BALLS_PER_LETTER;
export const ALL_BALLS: readonly Ball[] = Array.from({ length: BALL_COUNT }, (_, i) => i + 1);

export function letterOf(ball: Ball): Letter {
  const letter = LETTERS[Math.floor((ball - 1) / BALLS_PER_LETTER)];
  if (!letter) throw new RangeError(`${ball} is not a ball`);
  return letter;
}

export function ballsOf(letter: Letter): Ball[] {
  return ALL_BALLS.filter((ball) => letterOf(ball) === letter);
}

/** The ball as it is written on the wire: `B5`. */
export function ballLabel(ball: Ball): string {
  return `${letterOf(ball)}${ball}`;
}

/** Reads `B5`, `b5` or `B-5`. A number under the wrong letter is no ball. */
export function parseBall(label: string): Ball | undefined {
  const [, letter, digits] = /^([BINGO])[ -]?(\d\d?)$/.exec(label.trim().toUpperCase()) ?? [];
  const ball = Number(digits);
  return ball >= 1 && ball <= BALL_COUNT && letterOf(ball) === letter ? ball : undefined;
}
