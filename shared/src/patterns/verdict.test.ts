import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ALL_BALLS, builtInDeck } from '../cards';
import { cellsOf, firstToComplete, judge, lineJustCompleted, PATTERN_NAMES, patternNamed } from '.';

// An independent account of the patterns: conditions on row and column, and no bit sets.
const five = [0, 1, 2, 3, 4];
const edge = (n) => n === 0 || n === 4;
const ring = (r, c) => Math.max(Math.abs(r - 2), Math.abs(c - 2));
const NAIVE = {
  rows: five.map((i) => (r) => r === i),
  columns: five.map((i) => (r, c) => c === i),
  diagonals: [(r, c) => r === c, (r, c) => r + c === 4],
  corners: [(r, c) => edge(r) && edge(c)],
  surroundingFree: [(r, c) => r % 2 === 1 && c % 2 === 1],
  fullCard: [(r, c) => ring(r, c) > 0],
  lShape: [(r, c) => c === 0 || r === 4],
  bothDiagonals: [(r, c) => r === c || r + c === 4],
  tShape: [(r, c) => r === 0 || c === 2],
  sevenShape: [(r, c) => r === 0 || r + c === 4],
  innerSquare: [(r, c) => ring(r, c) === 1],
  diamond: [(r, c) => Math.abs(r - 2) + Math.abs(c - 2) === 2],
  cPattern: [(r, c) => edge(r) || c === 0],
  numberFour: [(r, c) => r === 2 || c === 4 || (c === 0 && r < 2)],
  hShape: [(r, c) => r === 2 || edge(c)],
  cross: [(r, c) => r === 2 || c === 2],
  outerSquare: [(r, c) => ring(r, c) === 2],
  zPattern: [(r, c) => edge(r) || r + c === 4],
};
NAIVE.any = ['rows', 'columns', 'diagonals', 'corners', 'surroundingFree'].flatMap(
  (name) => NAIVE[name],
);

const LINES_NEEDED = { oneLine: 1, twoLines: 2, threeLines: 3, fourLines: 4 };
for (const name in LINES_NEEDED)
  NAIVE[name] = [...NAIVE.rows, ...NAIVE.columns, ...NAIVE.diagonals];

const cellsWhere = (shape) =>
  five.flatMap((r) => five.filter((c) => shape(r, c)).map((c) => r * 5 + c));

const choices = (items, count) =>
  count === 0
    ? [[]]
    : items.flatMap((item, i) =>
        choices(items.slice(i + 1), count - 1).map((rest) => [item, ...rest]),
      );
const WAYS = Object.fromEntries(
  Object.keys(NAIVE).map((name) => [
    name,
    choices(NAIVE[name], LINES_NEEDED[name] ?? 1).map((shapes) =>
      cellsWhere((r, c) => shapes.some((shape) => shape(r, c))),
    ),
  ]),
);

function naiveMissing(face, names, calls) {
  const unmarked = face.map((ball, cell) => cell !== 12 && !calls.includes(ball));
  const ways = names.flatMap((name) => WAYS[name]);
  return Math.min(...ways.map((cells) => cells.filter((cell) => unmarked[cell]).length));
}

const anyFace = fc
  .tuple(
    ...five.map((c) =>
      fc.shuffledSubarray(ALL_BALLS.slice(c * 15, c * 15 + 15), { minLength: 5, maxLength: 5 }),
    ),
  )
  .map((columns) => five.flatMap((r) => five.map((c) => (r === 2 && c === 2 ? 0 : columns[c][r]))));
const anyCalls = fc
  .tuple(fc.shuffledSubarray([...ALL_BALLS], { minLength: 75 }), fc.noBias(fc.nat(75)))
  .map(([balls, count]) => balls.slice(0, count));

describe('the patterns', () => {
  it('are the twenty-three, cell for cell', () => {
    expect(PATTERN_NAMES).toHaveLength(23);
    for (const name of PATTERN_NAMES) {
      expect(patternNamed(name).boards.map(cellsOf), name).toEqual(NAIVE[name].map(cellsWhere));
    }
  });
});

describe('the verdict', () => {
  it('agrees with a naive one on the outcome, the call and the cells missing', () => {
    const seen = { wins: 0, losses: 0 };
    const anyNames = fc.shuffledSubarray([...PATTERN_NAMES], { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(anyFace, anyNames, anyCalls, (face, names, calls) => {
        const verdict = judge(face, names.map(patternNamed), calls);
        const missingCells = naiveMissing(face, names, calls);
        expect(WAYS[verdict.line.pattern].map(String)).toContain(String(verdict.line.cells));
        seen[missingCells === 0 ? 'wins' : 'losses']++;
        if (missingCells > 0) {
          expect(verdict).toMatchObject({ isComplete: false, missingCells });
          const uncalled = verdict.line.cells.filter((cell) => ![0, ...calls].includes(face[cell]));
          expect(uncalled).toHaveLength(missingCells);
          return;
        }
        const completedAtCall =
          calls.findIndex((_, i) => naiveMissing(face, names, calls.slice(0, i + 1)) === 0) + 1;
        expect(verdict).toMatchObject({ isComplete: true, completedAtCall });
        const byThen = [0, ...calls.slice(0, completedAtCall)];
        expect(verdict.line.cells.every((cell) => byThen.includes(face[cell]))).toBe(true);
      }),
      { numRuns: 1200 },
    );
    expect(Math.min(seen.wins, seen.losses)).toBeGreaterThan(200);
  });

  it('counts a shared cell once when several boards are needed', () => {
    const { face } = builtInDeck()[0];
    const twoDiagonals = [{ ...patternNamed('diagonals'), needed: 2 }];
    const calls = [0, 6, 18, 24, 4, 8, 16, 20].map((cell) => face[cell]);
    expect(judge(face, twoDiagonals, calls.slice(0, 4))).toMatchObject({ missingCells: 4 });
    expect(judge(face, twoDiagonals, calls)).toMatchObject({ completedAtCall: 8 });
  });

  it('takes neither kind of corners for a line', () => {
    const { face } = builtInDeck()[0];
    const calls = [0, 4, 20, 24, 10, 11, 13, 14].map((cell) => face[cell]);
    expect(judge(face, [patternNamed('twoLines')], calls)).toMatchObject({ missingCells: 2 });
  });
});

describe('the last-ball rule with two lines', () => {
  const { face } = builtInDeck()[0];
  const cellsAfter = (...cells) =>
    lineJustCompleted(
      face,
      [patternNamed('twoLines')],
      cells.map((cell) => face[cell]),
    )?.cells;
  const top = [0, 1, 2, 3, 4];
  const left = [5, 10, 15, 20];

  it('holds when the last ball completes the second line, or both at once', () => {
    expect(cellsAfter(...top)).toBeUndefined();
    expect(cellsAfter(...top, ...left)).toEqual([...top, ...left]);
    expect(cellsAfter(...left, ...top.toReversed())).toEqual([...top, ...left]);
  });

  it('is missed by a later ball, until one completes a further line', () => {
    expect(cellsAfter(...top, ...left, 11)).toBeUndefined();
    expect(cellsAfter(...top, ...left, 11, 13, 14)).toEqual([...top, 10, 11, 12, 13, 14]);
  });
});

describe('the first cards to complete', () => {
  it('are those that a verdict on each card finds, ties included', () => {
    let ties = 0;
    const anyCards = fc.shuffledSubarray([...builtInDeck()], { maxLength: 40 });
    fc.assert(
      fc.property(anyCards, fc.constantFrom(...PATTERN_NAMES), anyCalls, (cards, name, calls) => {
        const patterns = [patternNamed(name)];
        const due = cards.map(
          ({ face }) => judge(face, patterns, calls).completedAtCall ?? Infinity,
        );
        const call = Math.min(...due);
        const first = cards.filter((_, index) => due[index] === call && call < Infinity);
        if (first.length > 1) ties++;
        expect(firstToComplete(cards, patterns, calls)).toEqual({ call, cards: first });
      }),
      { numRuns: 300 },
    );
    expect(ties).toBeGreaterThan(5);
  });
});
