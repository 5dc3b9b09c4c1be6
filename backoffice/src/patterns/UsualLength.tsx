import { refuseShape, type Pattern } from '@bingo-hall/shared/patterns';
import { Box } from '@mui/material';
import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { useTranslate, type Translate } from '../i18n';
import { Note, Section } from '../ui';
import { CARD_COUNTS, usualLength } from './usual-length';

export const SECONDS_A_CALL = 5;
const LENGTHS = {
  display: 'flex',
  my: 1,
  typography: 'body2',
  '& > div': { flex: 1, minHeight: '4.4rem' },
  '& dd': { m: 0 },
  '& dt + dd': { fontSize: '1.25rem', fontWeight: 600 },
};

export function minutesText(calls: number, t: Translate): string {
  const minutes = (calls * SECONDS_A_CALL) / 60;
  return t(minutes < 1 ? 'patterns.underAMinute' : 'patterns.minutes', {
    count: Math.round(minutes),
  });
}

export function UsualLength(shape: Omit<Pattern, 'name'>): ReactElement {
  const t = useTranslate();
  // The cell is painted first, and the simulation follows.
  const boards = useDeferredValue(shape.boards);
  const needed = useDeferredValue(shape.needed);
  const lengths = useMemo(
    () =>
      refuseShape({ boards, needed })
        ? undefined
        : CARD_COUNTS.map((cards) => usualLength({ boards, needed }, cards)),
    [boards, needed],
  );

  function lengthWith(cards: number, index: number): ReactElement {
    const calls = lengths?.[index];
    return (
      <div key={cards}>
        <dt>{t('patterns.cards', { count: cards })}</dt>
        <dd>{calls ? t('patterns.calls', { count: calls }) : '–'}</dd>
        <dd>{calls && minutesText(calls, t)}</dd>
      </div>
    );
  }
  return (
    <Box sx={{ mb: 2 }}>
      <Section title={t('patterns.length')}>
        <Box component="dl" sx={LENGTHS}>
          {CARD_COUNTS.map(lengthWith)}
        </Box>
        <Note>
          {t(lengths ? 'patterns.lengthHint' : 'patterns.lengthUnknown', {
            seconds: SECONDS_A_CALL,
          })}
        </Note>
      </Section>
    </Box>
  );
}
