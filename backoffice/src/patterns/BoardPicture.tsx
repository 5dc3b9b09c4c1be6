import { CENTRE_CELL } from '@bingo-hall/shared/cards';
import { ALL_CELLS, hasCell, type Board } from '@bingo-hall/shared/patterns';
import type { ReactElement } from 'react';
import { Cells } from './Cells';

export function BoardPicture({ board }: { readonly board: Board }): ReactElement {
  const classOf = (cell: number): string =>
    hasCell(board, cell) ? 'on' : cell === CENTRE_CELL ? 'free' : '';
  return (
    <Cells aria-hidden>
      {ALL_CELLS.map((cell) => (
        <i key={cell} className={classOf(cell)} />
      ))}
    </Cells>
  );
}
