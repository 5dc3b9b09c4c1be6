import { SIDE } from '@bingo-hall/shared/cards';
import { styled } from '@mui/material';

/** The 25 cells of a board, each of them one em wide. */
export const Cells = styled('div')(({ theme: { palette } }) => ({
  display: 'grid',
  gridTemplateColumns: `repeat(${SIDE}, 1em)`,
  gridAutoRows: '1em',
  gap: '0.08em',
  '& > *': {
    padding: 0,
    border: `1px solid ${palette.divider}`,
    borderRadius: '18%',
    background: palette.action.hover,
    color: palette.text.primary,
  },
  '& > .on': { background: palette.primary.main, color: palette.primary.contrastText },
  '& > .free': { borderRadius: '50%' },
  '& > button': {
    cursor: 'pointer',
    touchAction: 'none',
    fontFamily: 'inherit',
    fontSize: '0.55rem',
  },
  '& > :focus-visible': { outline: `2px solid ${palette.text.primary}`, outlineOffset: 1 },
}));
