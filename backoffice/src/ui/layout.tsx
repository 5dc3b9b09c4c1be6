import { styled, useMediaQuery, type Theme } from '@mui/material';

/** Children side by side, on as many lines as they need. */
export const Row = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 8,
});

/** Children one under another. A wide one scrolls inside its own frame, and never widens the page. */
export const Rows = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 16,
});

interface TilesProps {
  readonly tileWidth: string;
  /** A few tiles then share the whole width. */
  readonly isStretched?: boolean;
}

const isOwnProp = (name: string): boolean =>
  ['tileWidth', 'isStretched', 'sx', 'as'].includes(name);

export const Tiles = styled('div', {
  shouldForwardProp: (name: string) => !isOwnProp(name),
})<TilesProps>(({ tileWidth, isStretched }) => ({
  display: 'grid',
  gridTemplateColumns: `repeat(auto-${isStretched ? 'fit' : 'fill'}, minmax(min(100%, ${tileWidth}), 1fr))`,
  gap: 12,
  margin: 0,
  padding: 0,
  listStyle: 'none',
}));

/** Small print. */
export const Note = styled('p')(({ theme }) => ({
  ...theme.typography.body2,
  margin: 0,
  color: theme.palette.text.secondary,
}));

export function useIsPhone(): boolean {
  return useMediaQuery((theme: Theme) => theme.breakpoints.down('sm'), { noSsr: true });
}
