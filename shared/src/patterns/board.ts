import { CELL_COUNT, CENTRE_CELL, SIDE } from '../cards';

/** A set of cells as 25 bits. Bit 0 is the top left cell, and bits run row by row. */
export type Board = number;

export const ALL_CELLS: readonly number[] = Array.from({ length: CELL_COUNT }, (_, cell) => cell);

export const FREE_CELL: Board = 1 << CENTRE_CELL;

export function hasCell(board: Board, cell: number): boolean {
  return ((board >> cell) & 1) === 1;
}

export function cellsOf(board: Board): number[] {
  return ALL_CELLS.filter((cell) => hasCell(board, cell));
}

export function countCells(board: Board): number {
  let count = 0;
  for (let rest = board; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** How many balls it takes to mark the board. */
export function countBalls(board: Board): number {
  return countCells(board & ~FREE_CELL);
}

export function boardWhere(isMarked: (row: number, column: number) => boolean): Board {
  return ALL_CELLS.filter((cell) => isMarked(Math.floor(cell / SIDE), cell % SIDE)).reduce(
    (board, cell) => board | (1 << cell),
    0,
  );
}

/** Reads rows from the top, such as `X...X/...../...../...../X...X`. */
export function drawnBoard(picture: string): Board {
  const rows = picture.split('/');
  return boardWhere((row, column) => rows[row]?.[column] === 'X');
}
