import { Box, Card, CardActionArea, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useLabel, useTranslate } from '../i18n';
import { countText, moneyText } from '../numbers';
import { Note, Tiles } from './layout';

export interface Figure {
  readonly label: string;
  /** A number is Birr. A figure that is not known is left out. */
  readonly value: string | number | undefined;
  /** The address of what lies behind it. */
  readonly link?: string;
  readonly isLoss?: boolean;
  /** The figure as a number, and what it was in the period before, once that is known. */
  readonly change?: { readonly now: number | undefined; readonly before: number | undefined };
}

/** Such as `▲ 12%`. A change from nothing or from a loss has no percentage that means anything. */
function trendText(now: number, before: number): string {
  if (now === before) return '=';
  const arrow = now > before ? '▲' : '▼';
  if (before <= 0 || now < 0) return arrow;
  const percent = Math.round((100 * Math.abs(now - before)) / before);
  return `${arrow} ${percent === 0 ? '<1' : countText(percent)}%`;
}

function Change({ value, change }: Figure): ReactElement | null {
  const t = useTranslate();
  if (change?.now === undefined || change.before === undefined) return null;
  const { now, before } = change;
  return (
    <Note sx={{ fontSize: '0.75rem', lineHeight: 1.3, '& > *': { display: 'inline-block' } }}>
      <b>{trendText(now, before)}</b>{' '}
      <span>
        {t('reports.was', { value: (typeof value === 'number' ? moneyText : countText)(before) })}
      </span>
    </Note>
  );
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
      <Change {...figure} />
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

/** A laptop has room for seven, and an eighth would stand alone. */
const MAX_IN_A_ROW = 7;
const IN_FOURS = { '@media (min-width: 1200px)': { gridTemplateColumns: 'repeat(4, 1fr)' } };

export function Figures({ figures, isInOneRow }: FiguresProps): ReactElement {
  // On a laptop, a seventh tile of the usual width would stand alone on a second row.
  const count = figures.filter(({ value }) => value !== undefined).length;
  return (
    <Tiles
      tileWidth={count > 6 ? '9rem' : '9.5rem'}
      isStretched
      sx={{
        minWidth: 'min(9.5rem, 100vw - 24px)',
        ...(isInOneRow && ONE_ROW),
        ...(count > MAX_IN_A_ROW && IN_FOURS),
      }}
    >
      {figures.map((figure) => (
        <FigureTile key={figure.label} {...figure} />
      ))}
    </Tiles>
  );
}
