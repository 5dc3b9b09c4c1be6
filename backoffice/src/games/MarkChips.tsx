import type { GameMark } from '@bingo-hall/shared/reports';
import { Chip } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n';
import { Row } from '../ui';

/** The marks that an owner should look into. */
export const WARNING_MARKS = [
  'open',
  'unclaimed',
  'redraw',
  'withdrawnWin',
  'lateWin',
  'claimAfterEnd',
  'unsoldClaim',
] as const satisfies GameMark[];

function colourOf(mark: GameMark): 'warning' | 'success' | 'default' {
  if (mark === 'offline') return 'default';
  return WARNING_MARKS.some((warning) => warning === mark) ? 'warning' : 'success';
}

export function MarkChips({ marks }: { readonly marks: readonly GameMark[] }): ReactElement {
  const t = useTranslate();
  return (
    <Row sx={{ gap: 0.5 }}>
      {marks.map((mark) => (
        <Chip
          key={mark}
          size="small"
          variant="outlined"
          label={t(`games.marks.${mark}`)}
          color={colourOf(mark)}
        />
      ))}
    </Row>
  );
}
