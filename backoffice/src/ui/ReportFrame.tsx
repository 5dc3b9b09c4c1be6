import { Box, Paper, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

interface ReportFrameProps {
  readonly label: string;
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

const BAR = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, px: 2, py: 1 };

export function ReportFrame({ label, actions, children }: ReportFrameProps): ReactElement {
  return (
    <Paper component="section" aria-label={label} variant="outlined" sx={{ minWidth: 0 }}>
      <Box sx={BAR}>
        <Typography variant="h2" sx={{ flex: '1 1 auto' }}>
          {label}
        </Typography>
        {actions}
      </Box>
      {children}
    </Paper>
  );
}

interface ReportFootProps {
  readonly note: string;
  readonly children?: ReactNode;
}

export function ReportFoot({ note, children }: ReportFootProps): ReactElement {
  return (
    <Box sx={BAR}>
      <Typography variant="body2" sx={{ flex: '1 1 auto', color: 'text.secondary' }}>
        {note}
      </Typography>
      {children}
    </Box>
  );
}
