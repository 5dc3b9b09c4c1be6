import type { TotalsOnWire } from '@bingo-hall/shared/contract';
import { Chip, ListItemButton, ListItemText } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { gamesLink } from '../games/links';
import { WARNING_MARKS } from '../games/MarkChips';
import { useTranslate } from '../i18n';
import { useDays } from '../lists';
import { countText } from '../numbers';
import { useApiQuery } from '../providers';
import { Fetched, Note, Section } from '../ui';

export function ToLookAt({ marks }: Pick<TotalsOnWire, 'marks'>): ReactElement {
  const t = useTranslate();
  const range = useDays();
  // A game that was left open matters until it is ended, whenever it began.
  const open = useApiQuery('myGames', { query: { filter: '{"mark":"open"}', range: '[0,0]' } });
  const counts = { ...marks, open: open.data?.totalGames ?? 0 };
  const found = WARNING_MARKS.filter((mark) => counts[mark] > 0);
  return (
    <Fetched query={open}>
      {() => (
        <Section title={t('dashboard.attention')}>
          {found.length === 0 && <Note>{t('dashboard.allClear')}</Note>}
          {found.map((mark) => (
            <ListItemButton
              key={mark}
              dense
              component={RouterLink}
              to={gamesLink({ ...(mark !== 'open' && range), mark })}
              sx={{ gap: 1, py: 0, mx: -2 }}
            >
              <ListItemText
                primary={t(`games.marks.${mark}`)}
                secondary={t(`dashboard.hints.${mark}`)}
              />
              <Chip
                size="small"
                color="warning"
                variant="outlined"
                label={countText(counts[mark])}
              />
            </ListItemButton>
          ))}
        </Section>
      )}
    </Fetched>
  );
}
