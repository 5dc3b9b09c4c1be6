import { CENTRE_CELL } from '@bingo-hall/shared/cards';
import { ALL_CELLS, hasCell, type Board } from '@bingo-hall/shared/patterns';
import type { JSX } from 'preact';
import './pattern-board.css';

/** One em wide: its parent sets the size. */
export function PatternBoard({ board }: { board: Board }): JSX.Element {
  return (
    <span class="pattern-board" aria-hidden data-board={board}>
      {ALL_CELLS.map((cell) => (
        <i key={cell} class={hasCell(board, cell) ? 'on' : cell === CENTRE_CELL ? 'centre' : ''} />
      ))}
    </span>
  );
}
