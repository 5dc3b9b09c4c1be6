import { BALL_COUNT, FREE, type Ball, type Face } from '../cards';
import { cellsOf, type Board } from './board';
import type { Pattern } from './patterns';

/** One way to win: every cell that must be marked to complete a pattern. */
export interface Line {
  readonly pattern: string;
  readonly board: Board;
  readonly cells: readonly number[];
}

export type Verdict =
  | { readonly isComplete: true; readonly line: Line; readonly completedAtCall: number }
  | { readonly isComplete: false; readonly line: Line; readonly missingCells: number };

/** For each ball, the call (from 1) at which it comes: 0 for the free cell, Infinity if never. */
export type CallTimes = readonly number[];

export function linesOf(patterns: readonly Pattern[]): Line[] {
  return patterns.flatMap(({ name, boards, needed }) =>
    unionsOf(boards, needed).map((board) => ({ pattern: name, board, cells: cellsOf(board) })),
  );
}

function unionsOf(boards: readonly Board[], count: number): Board[] {
  if (count === 0) return [0];
  return boards.flatMap((board, index) =>
    unionsOf(boards.slice(index + 1), count - 1).map((others) => board | others),
  );
}

export function callTimesOf(calls: readonly Ball[]): CallTimes {
  const times = new Array<number>(BALL_COUNT + 1).fill(Infinity);
  times[FREE] = 0;
  calls.forEach((ball, index) => (times[ball] = index + 1));
  return times;
}

function markedAt(face: Face, cell: number, times: CallTimes): number {
  return times[face[cell] ?? -1] ?? Infinity;
}

function lineCompletedAt(face: Face, line: Line, times: CallTimes): number {
  return line.cells.reduce((last, cell) => Math.max(last, markedAt(face, cell, times)), 0);
}

/** The call at which the card first has one of the lines, or Infinity. */
export function cardCompletedAt(face: Face, lines: readonly Line[], times: CallTimes): number {
  return lines.reduce(
    (first, line) => Math.min(first, lineCompletedAt(face, line, times)),
    Infinity,
  );
}

/** Gives the line that the card completed first or, failing that, the one it is nearest to. */
export function judge(face: Face, patterns: readonly Pattern[], calls: readonly Ball[]): Verdict {
  const times = callTimesOf(calls);
  const [best] = linesOf(patterns)
    .map((line) => ({
      line,
      completedAtCall: lineCompletedAt(face, line, times),
      missingCells: line.cells.filter((cell) => markedAt(face, cell, times) === Infinity).length,
    }))
    .sort((a, b) => a.missingCells - b.missingCells || a.completedAtCall - b.completedAtCall);
  if (!best) throw new RangeError('A card cannot be judged without a pattern');

  const { line, completedAtCall, missingCells } = best;
  return missingCells === 0
    ? { isComplete: true, line, completedAtCall }
    : { isComplete: false, line, missingCells };
}

/** For the last-ball rule: a line that the latest of the calls has just completed. */
export function lineJustCompleted(
  face: Face,
  patterns: readonly Pattern[],
  calls: readonly Ball[],
): Line | undefined {
  const times = callTimesOf(calls);
  return linesOf(patterns).find((line) => lineCompletedAt(face, line, times) === calls.length);
}

/** The balls on a line of a card, without the free cell. */
export function ballsOnLine(face: Face, line: Line): Ball[] {
  return face.filter((ball, cell) => ball !== FREE && line.cells.includes(cell));
}
