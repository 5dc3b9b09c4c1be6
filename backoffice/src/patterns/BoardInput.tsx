import { CENTRE_CELL, SIDE } from '@bingo-hall/shared/cards';
import { ALL_CELLS, hasCell, type Board } from '@bingo-hall/shared/patterns';
import { useRef, type PointerEvent, type ReactElement } from 'react';
import { cellName } from '../cards/CardFace';
import { useTranslate } from '../i18n';
import { useRovingFocus } from '../ui';
import { Cells } from './Cells';

interface BoardInputProps {
  readonly label: string;
  readonly board: Board;
  readonly onChange: (change: (board: Board) => Board) => void;
}

export function BoardInput({ label, board, onChange }: BoardInputProps): ReactElement {
  const t = useTranslate();
  const { onKeyDown, buttonProps } = useRovingFocus(SIDE);
  /** A drag marks or clears, as its first cell decides. */
  const isMarking = useRef<boolean>(undefined);

  function paint(cell: number, isMarked: boolean): void {
    onChange((before) => (isMarked ? before | (1 << cell) : before & ~(1 << cell)));
  }

  function beginDrag(event: PointerEvent, cell: number): void {
    if (event.button !== 0) return;
    // A finger is tied to the element that it first touched, unless it is let go.
    if (event.target instanceof Element) event.target.releasePointerCapture(event.pointerId);
    isMarking.current = !hasCell(board, cell);
    paint(cell, isMarking.current);
  }

  return (
    <Cells
      role="group"
      aria-label={label}
      sx={{ fontSize: '1.8rem', userSelect: 'none' }}
      onKeyDown={onKeyDown}
      onPointerLeave={() => (isMarking.current = undefined)}
    >
      {ALL_CELLS.map((cell) => (
        <button
          key={cell}
          type="button"
          className={`${hasCell(board, cell) ? 'on' : ''} ${cell === CENTRE_CELL ? 'free' : ''}`}
          aria-label={cell === CENTRE_CELL ? t('cards.free') : cellName(cell, t)}
          aria-pressed={hasCell(board, cell)}
          {...buttonProps(cell)}
          onPointerDown={(event) => beginDrag(event, cell)}
          onPointerEnter={({ buttons }) => {
            if (buttons === 1 && isMarking.current !== undefined) paint(cell, isMarking.current);
          }}
          // A click that no pointer made comes from the keyboard.
          onClick={({ detail }) => {
            if (detail === 0) paint(cell, !hasCell(board, cell));
          }}
        >
          {cell === CENTRE_CELL && t('cards.free')}
        </button>
      ))}
    </Cells>
  );
}
