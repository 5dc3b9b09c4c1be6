import type { Board } from './board';
import type { Pattern } from './patterns';

/** Five rows, five columns and two diagonals. */
const LINE_COUNT = 12;

/** The places of lines that can be counted at a glance. The first five would be a full house. */
const SPREAD_LINES = [[2], [1, 3], [0, 2, 4], [1, 3, 6, 8], [0, 2, 4, 6, 8]];
const ROW_COLUMN_AND_DIAGONAL = [0, 5, 10];

/** One picture that stands for a pattern in a list. */
export function sampleBoardOf({ name, boards, needed }: Pattern): Board {
  const spread = boards.length === LINE_COUNT ? SPREAD_LINES[needed - 1] : undefined;
  const places = name === 'any' ? ROW_COLUMN_AND_DIAGONAL : spread;
  return boards
    .filter((_, place) => places?.includes(place) ?? place < needed)
    .reduce((cells, board) => cells | board, 0);
}
