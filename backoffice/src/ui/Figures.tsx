import { Box, Card, CardActionArea, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useLabel } from '../i18n';
import { moneyText } from '../numbers';
import { Note, Tiles } from './layout';

export interface Figure {
  readonly label: string;
  /** A number is Birr. A figure that is not known is left out. */
  readonly value: string | number | undefined;
  /** The address of what lies behind it. */
  readonly link?: string;
  readonly isLoss?: boolean;
}

function FigureTile(figure: Figure): ReactElement | null {
  const { value, link, isLoss = Number(value) < 0 } = figure;
  const label = useLabel()(figure.label);
  if (value === undefined) return null;
  const text = typeof value === 'number' ? moneyText(value) : value;
  // Very large text stops growing where the figure would no longer fit a phone.
  const fontSize = `min(${text.length > 11 ? 1.05 : 1.3}rem, 10vw)`;
  const content = (
    <Box sx={{ px: 1.75, py: 1.25, overflowWrap: 'anywhere' }}>
      <Note>{label}</Note>
      <Typography
        color={isLoss ? 'error' : undefined}
        sx={{ fontSize, lineHeight: '2rem', fontWeight: 600 }}
      >
        {text}
      </Typography>
    </Box>
  );
  return (
    <Card variant="outlined" role="group" aria-label={label}>
      {link ? (
        <CardActionArea component={RouterLink} to={link} sx={{ height: '100%' }}>
          {content}
        </CardActionArea>
      ) : (
        content
      )}
    </Card>
  );
}

export function Figures({ figures }: { readonly figures: readonly Figure[] }): ReactElement {
  return (
    <Tiles tileWidth="9.5rem" isStretched sx={{ minWidth: 'min(9.5rem, 100vw - 24px)' }}>
      {figures.map((figure) => (
        <FigureTile key={figure.label} {...figure} />
      ))}
    </Tiles>
  );
}
