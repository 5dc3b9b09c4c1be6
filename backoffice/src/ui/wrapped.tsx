import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** A cell's text of any length, which wraps instead of widening its table. */
export function wrapped(text: string | null): ReactNode {
  if (!text) return null;
  return <Box sx={{ minWidth: '5rem', maxWidth: '26rem', overflowWrap: 'anywhere' }}>{text}</Box>;
}
