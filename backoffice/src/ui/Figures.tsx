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

interface FiguresProps {
  readonly figures: readonly Figure[];
  /** For a few figures beside a title, where there is no width to share out. */
  readonly isInOneRow?: boolean;
}

const ONE_ROW = {
  gridAutoFlow: 'column',
  gridTemplateColumns: 'none',
  gridAutoColumns: 'minmax(0, 9.5rem)',
};

export function Figures({ figures, isInOneRow }: FiguresProps): ReactElement {
  // On a laptop, a seventh tile of the usual width would stand alone on a second row.
  const count = figures.filter(({ value }) => value !== undefined).length;
  return (
    <Tiles
      tileWidth={count > 6 ? '9rem' : '9.5rem'}
      isStretched
      sx={{ minWidth: 'min(9.5rem, 100vw - 24px)', ...(isInOneRow && ONE_ROW) }}
    >
      {figures.map((figure) => (
        <FigureTile key={figure.label} {...figure} />
      ))}
    </Tiles>
  );
}
