import PrintIcon from '@mui/icons-material/PrintOutlined';
import { Box, Button, Paper, Typography } from '@mui/material';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';

export function PrintButton(): ReactElement {
  return (
    <Button variant="outlined" startIcon={<PrintIcon />} onClick={() => window.print()}>
      {useText(COMMON).print}
    </Button>
  );
}

/** One titled part of a printable page. */
export function Section({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <Paper
      component="section"
      aria-label={title}
      variant="outlined"
      sx={{ p: 2, minWidth: 0, breakInside: 'avoid' }}
    >
      <Typography variant="h2" gutterBottom>
        {title}
      </Typography>
      {children}
    </Paper>
  );
}

/** Labels and their values. One with no value is left out. */
export function Facts({
  facts,
}: {
  readonly facts: readonly (readonly [string, ReactNode])[];
}): ReactElement {
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(6rem, max-content) minmax(50%, 1fr)',
        gap: '4px 16px',
        m: 0,
        fontSize: '0.9rem',
      }}
    >
      {facts
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <Fragment key={label}>
            <Box component="dt" sx={{ color: 'text.secondary' }}>
              {label}
            </Box>
            <Box
              component="dd"
              sx={{ m: 0, overflowWrap: 'anywhere', '& time': { whiteSpace: 'normal' } }}
            >
              {value}
            </Box>
          </Fragment>
        ))}
    </Box>
  );
}
