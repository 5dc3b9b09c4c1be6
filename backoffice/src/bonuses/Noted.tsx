import { Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

interface NotedProps {
  readonly children?: ReactNode;
  /** The empty ones are left out. */
  readonly notes: readonly (string | false)[];
}

/** A cell's content, with small print under it. */
export function Noted({ children, notes }: NotedProps): ReactElement {
  return (
    <Box sx={{ minWidth: '6.5rem', maxWidth: '16rem', overflowWrap: 'anywhere' }}>
      {children}
      {notes.filter(Boolean).map((note, index) => (
        <Typography
          key={index}
          variant="caption"
          sx={{ display: 'block', color: 'text.secondary', lineHeight: 1.2 }}
        >
          {note}
        </Typography>
      ))}
    </Box>
  );
}
