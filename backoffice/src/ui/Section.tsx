import { Box, Paper, Typography } from '@mui/material';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useTranslate, type Key } from '../i18n';

interface SectionProps {
  readonly title: string;
  readonly children: ReactNode;
}

/** One titled part of a printable page. */
export function Section({ title, children }: SectionProps): ReactElement {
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

const FACTS = {
  display: 'grid',
  gridTemplateColumns: 'minmax(6rem, max-content) minmax(50%, 1fr)',
  gap: '4px 16px',
  m: 0,
  fontSize: '0.9rem',
  '& dt': { color: 'text.secondary' },
  '& dd': { m: 0, overflowWrap: 'anywhere' },
  '& dd time': { whiteSpace: 'normal' },
};

/** Labels and their values. One with no value is left out. */
export function Facts(props: { readonly facts: Partial<Record<Key, ReactNode>> }): ReactElement {
  const { facts } = props;
  const t = useTranslate();
  const known = Object.entries(facts).filter(([, value]) => Boolean(value));
  return (
    <Box component="dl" sx={FACTS}>
      {known.map(([label, value]) => (
        <Fragment key={label}>
          <dt>{t(label as Key)}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </Box>
  );
}

/** Lines to sign on, which show only in print. */
export function Signatures({ names }: { readonly names: readonly string[] }): ReactElement {
  return (
    <Box sx={{ display: 'none', displayPrint: 'flex', gap: 4, mt: 6 }}>
      {names.map((name) => (
        <Box key={name} sx={{ flex: '0 1 280px', borderTop: 1 }}>
          {name}
        </Box>
      ))}
    </Box>
  );
}
