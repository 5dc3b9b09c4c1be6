import { Box, Card, CardActionArea, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export interface Figure {
  readonly label: string;
  /** A figure that is not known is left out. */
  readonly value: string | undefined;
  /** The address of what lies behind it. */
  readonly link?: string;
  readonly isLoss?: boolean;
}

export function Figures({ figures }: { readonly figures: readonly Figure[] }): ReactElement {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(min(9.5rem, 100vw - 24px), 1fr))',
        gap: 1.5,
      }}
    >
      {figures.map(({ label, value, link, isLoss }) => {
        if (value === undefined) return null;
        const content = (
          <Box sx={{ px: 1.75, py: 1.25, overflowWrap: 'anywhere' }}>
            <Typography variant="body2" sx={{ color: 'text.secondary' }}>
              {label}
            </Typography>
            <Typography
              sx={{
                // Very large text stops growing where the figure would no longer fit a phone.
                fontSize: `min(${value.length > 11 ? 1.05 : 1.3}rem, 10vw)`,
                lineHeight: '2rem',
                fontWeight: 600,
                color: isLoss ? 'error.main' : undefined,
              }}
            >
              {value}
            </Typography>
          </Box>
        );
        return (
          <Card key={label} variant="outlined" role="group" aria-label={label}>
            {link ? (
              <CardActionArea component={Link} to={link} sx={{ height: '100%' }}>
                {content}
              </CardActionArea>
            ) : (
              content
            )}
          </Card>
        );
      })}
    </Box>
  );
}
