import { SIDE } from '../cards';
import { boardWhere, drawnBoard, hasCell, type Board, type Pattern } from '../patterns';

export type Shape = Pick<Pattern, 'boards' | 'needed'>;

export function anyOf(needed: number, boards: Board[]): Shape {
  return { boards, needed };
}

export function drawn(picture: string): Shape {
  return anyOf(1, [drawnBoard(picture)]);
}

function quarterTurn(board: Board): Board {
  return boardWhere((row, column) => hasCell(board, (SIDE - 1 - column) * SIDE + row));
}

/** The picture as it is drawn, and turned to each other side of the card. */
export function turned(picture: string, needed = 1): Shape {
  const first = drawnBoard(picture);
  const second = quarterTurn(first);
  const third = quarterTurn(second);
  return anyOf(needed, [first, second, third, quarterTurn(third)]);
}

function placesOf(picture: string): Board[] {
  const rows = picture.split('/');
  const stepsFor = (length: number): number[] => [...Array<number>(SIDE - length + 1).keys()];
  return stepsFor(rows.length).flatMap((down) =>
    stepsFor(rows[0]?.length ?? SIDE).map((right) => drawnBoard(picture) << (down * SIDE + right)),
  );
}

/** Any of the pictures, at every place where it fits on the card. */
export function anywhere(...pictures: string[]): Shape {
  return anyOf(1, pictures.flatMap(placesOf));
}
