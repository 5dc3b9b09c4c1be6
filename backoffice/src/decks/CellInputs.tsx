import { CELL_COUNT, CENTRE_CELL, LETTERS, SIDE } from '@bingo-hall/shared/cards';
import { styled } from '@mui/material';
import type { ChangeEvent, ReactElement } from 'react';
import { cellName } from '../cards/CardFace';
import { useTranslate } from '../i18n';

const Grid = styled('div')(({ theme: { palette } }) => ({
  display: 'grid',
  gridTemplateColumns: `repeat(${SIDE}, minmax(0, 1fr))`,
  gap: 4,
  textAlign: 'center',
  '> *': { height: 42, lineHeight: '42px', borderRadius: 4 },
  b: { backgroundColor: palette.primary.main, color: palette.primary.contrastText },
  input: {
    boxSizing: 'border-box',
    padding: 0,
    border: `1px solid ${palette.text.secondary}`,
    background: 'none',
    color: 'inherit',
    font: 'inherit',
    fontSize: '1.15rem',
    textAlign: 'center',
  },
  '[aria-invalid=true]': { border: `3px solid ${palette.error.main}` },
}));

interface CellInputsProps {
  readonly cells: readonly string[];
  readonly wrongCells: readonly number[];
  readonly firstFocus: number;
  readonly onChange: (cells: readonly string[]) => void;
}

/** Typed row by row. A cell that can take no further digit passes the cursor on. */
export function CellInputs(props: CellInputsProps): ReactElement {
  const { cells, wrongCells, firstFocus, onChange } = props;
  const t = useTranslate();

  function type(cell: number, { target }: ChangeEvent<HTMLInputElement>): void {
    onChange(cells.map((typed, place) => (place === cell ? target.value : typed)));
    const isComplete = (cell % SIDE === 0 ? /^(\d\d|[2-9])$/ : /^\d\d$/).test(target.value);
    const inputs = Array.from(target.parentElement?.querySelectorAll('input') ?? []);
    const next = inputs[inputs.indexOf(target) + 1];
    if (isComplete && next?.value === '') next.focus();
  }

  return (
    <Grid>
      {LETTERS.map((letter) => (
        <b key={letter}>{letter}</b>
      ))}
      {Array.from({ length: CELL_COUNT }, (_, cell) =>
        cell === CENTRE_CELL ? (
          <small key={cell}>{t('cards.free')}</small>
        ) : (
          <input
            key={cell}
            inputMode="numeric"
            autoComplete="off"
            autoFocus={cell === firstFocus}
            maxLength={6}
            aria-label={cellName(cell, t)}
            aria-invalid={wrongCells.includes(cell)}
            value={cells[cell]}
            onFocus={({ target }) => target.select()}
            onChange={(event) => type(cell, event)}
          />
        ),
      )}
    </Grid>
  );
}
