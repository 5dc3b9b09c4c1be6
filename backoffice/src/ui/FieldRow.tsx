import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** Fields side by side, or one under another where they do not fit. */
export function FieldRow({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 13rem), 1fr))',
        columnGap: 1.5,
        maxWidth: 720,
      }}
    >
      {children}
    </Box>
  );
}
