import type { GameMark } from '@bingo-hall/shared/reports';
import { Box, Chip } from '@mui/material';
import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { TEXT } from './text';

/** The marks that an owner should look into. */
export const WARNING_MARKS = [
  'open',
  'unclaimed',
  'redraw',
  'withdrawnWin',
  'lateWin',
  'claimAfterEnd',
] as const satisfies GameMark[];

export function MarkChips({ marks }: { readonly marks: readonly GameMark[] }): ReactElement {
  const text = useText(TEXT);
  return (
    <Box component="span" sx={{ display: 'inline-flex', flexWrap: 'wrap', gap: 0.5 }}>
      {marks.map((mark) => (
        <Chip
          key={mark}
          component="span"
          size="small"
          variant="outlined"
          label={text.marks[mark]}
          color={WARNING_MARKS.some((warning) => warning === mark) ? 'warning' : 'success'}
        />
      ))}
    </Box>
  );
}
