import { refuseShape, type Pattern } from '@bingo-hall/shared/patterns';
import { Box, Paper, Typography } from '@mui/material';
import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { TEXT } from './text';
import { CARD_COUNTS, usualLength } from './usual-length';

const SECONDS_A_CALL = 5;

export function UsualLength(shape: Omit<Pattern, 'name'>): ReactElement {
  const text = useText(TEXT);
  // The cell is painted first, and the simulation follows.
  const [boards, needed] = [useDeferredValue(shape.boards), useDeferredValue(shape.needed)];
  const lengths = useMemo(
    () =>
      refuseShape({ boards, needed })
        ? undefined
        : CARD_COUNTS.map((cards) => usualLength({ boards, needed }, cards)),
    [boards, needed],
  );

  return (
    <Paper component="section" aria-label={text.length} variant="outlined" sx={{ p: 1.5, mb: 2 }}>
      <Typography variant="h2">{text.length}</Typography>
      <Box component="dl" sx={{ display: 'flex', my: 1, dd: { m: 0 } }}>
        {CARD_COUNTS.map((cards, index) => {
          const calls = lengths?.[index];
          return (
            <Box key={cards} sx={{ flex: 1, minHeight: '4.4rem' }}>
              <Typography component="dt" variant="body2">
                {text.cards(cards)}
              </Typography>
              <Typography component="dd" sx={{ fontSize: '1.25rem', fontWeight: 600 }}>
                {calls === undefined ? '–' : text.calls(calls)}
              </Typography>
              <Typography component="dd" variant="body2">
                {calls !== undefined && text.minutes((calls * SECONDS_A_CALL) / 60)}
              </Typography>
            </Box>
          );
        })}
      </Box>
      <Typography variant="body2" sx={{ color: 'text.secondary' }}>
        {lengths ? text.lengthHint(SECONDS_A_CALL) : text.lengthUnknown}
      </Typography>
    </Paper>
  );
}
