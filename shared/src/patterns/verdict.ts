import { BALL_COUNT, FREE, type Ball, type Card, type Face } from '../cards';
import { cellsOf, countCells, type Board } from './board';
import type { Pattern } from './patterns';
import { waysOf } from './ways';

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

function lineOf(pattern: string, board: Board): Line {
  return { pattern, board, cells: cellsOf(board) };
}

export function linesOf(patterns: readonly Pattern[]): Line[] {
  return patterns.flatMap((pattern) => waysOf(pattern).map((way) => lineOf(pattern.name, way)));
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

/** The cells of a card that are marked after so many calls. */
function marksAfter(calls: number, face: Face, times: CallTimes): Board {
  let marks = 0;
  for (let cell = 0; cell < face.length; cell++) {
    if (markedAt(face, cell, times) <= calls) marks |= 1 << cell;
  }
  return marks;
}

const isCovered = (board: Board, marks: Board): boolean => (board & ~marks) === 0;

function countCovered(boards: readonly Board[], marks: Board): number {
  let covered = 0;
  for (const board of boards) if (isCovered(board, marks)) covered++;
  return covered;
}

/** Counts boards rather than trying their combinations, so four lines cost no more than one. */
function completes(marks: Board, patterns: readonly Pattern[]): boolean {
  return patterns.some(({ boards, needed }) => countCovered(boards, marks) >= needed);
}

/** Whether `judge` and `lineJustCompleted` would find a line, without the cost of finding it. */
export function progressOf(
  face: Face,
  patterns: readonly Pattern[],
  calls: readonly Ball[],
): 'incomplete' | 'just-completed' | 'completed-earlier' {
  const times = callTimesOf(calls);
  const after = marksAfter(calls.length, face, times);
  if (!completes(after, patterns)) return 'incomplete';
  const before = marksAfter(calls.length - 1, face, times);
  const hasNewLine = patterns.some(({ boards, needed }) => {
    const covered = countCovered(boards, after);
    return covered >= needed && covered > countCovered(boards, before);
  });
  return hasNewLine ? 'just-completed' : 'completed-earlier';
}

/** The call at which a card first completes, or Infinity, and every card that does so there. */
export function firstToComplete<Played extends Pick<Card, 'face'>>(
  cards: readonly Played[],
  patterns: readonly Pattern[],
  balls: readonly Ball[],
): { call: number; cards: Played[] } {
  const times = callTimesOf(balls);
  const isDoneAfter = (calls: number, { face }: Played): boolean =>
    calls >= 0 && completes(marksAfter(calls, face, times), patterns);

  let call = balls.length;
  let first: Played[] = [];
  for (const card of cards) {
    // Most cards are behind the best so far, and are looked at only this once.
    if (!isDoneAfter(call, card)) continue;
    for (; isDoneAfter(call - 1, card); call--) first = [];
    first.push(card);
  }
  return { call: first.length > 0 ? call : Infinity, cards: first };
}

/** The call at which the card first has one of the lines, or Infinity. */
export function cardCompletedAt(face: Face, lines: readonly Line[], times: CallTimes): number {
  const completedAt = ({ cells }: Line): number =>
    cells.reduce((last, cell) => Math.max(last, markedAt(face, cell, times)), 0);
  return lines.reduce((first, line) => Math.min(first, completedAt(line)), Infinity);
}

/** The first of the lines that cost least. One that costs Infinity is never given. */
function cheapestLine(
  patterns: readonly Pattern[],
  costOf: (way: Board) => number,
): Line | undefined {
  let best = { name: '', way: 0, cost: Infinity };
  for (const pattern of patterns) {
    for (const way of waysOf(pattern)) {
      const cost = costOf(way);
      if (cost < best.cost) best = { name: pattern.name, way, cost };
    }
  }
  return best.cost < Infinity ? lineOf(best.name, best.way) : undefined;
}

/** Gives the line that the card completed first or, failing that, the one it is nearest to. */
export function judge(face: Face, patterns: readonly Pattern[], calls: readonly Ball[]): Verdict {
  const { call } = firstToComplete([{ face }], patterns, calls);
  const marks = marksAfter(Math.min(call, calls.length), face, callTimesOf(calls));
  const countMissing = (way: Board): number => countCells(way & ~marks);
  const line = cheapestLine(patterns, countMissing);
  if (!line) throw new RangeError('A card cannot be judged without a pattern');

  return call < Infinity
    ? { isComplete: true, line, completedAtCall: call }
    : { isComplete: false, line, missingCells: countMissing(line.board) };
}

/** For the last-ball rule: a line that the latest of the calls has just completed. */
export function lineJustCompleted(
  face: Face,
  patterns: readonly Pattern[],
  calls: readonly Ball[],
): Line | undefined {
  const times = callTimesOf(calls);
  const before = marksAfter(calls.length - 1, face, times);
  const after = marksAfter(calls.length, face, times);
  return cheapestLine(patterns, (way) =>
    isCovered(way, after) && !isCovered(way, before) ? 0 : Infinity,
  );
}

/** The balls on a line of a card, without the free cell. */
export function ballsOnLine(face: Face, line: Line): Ball[] {
  return face.filter((ball, cell) => ball !== FREE && line.cells.includes(cell));
}
