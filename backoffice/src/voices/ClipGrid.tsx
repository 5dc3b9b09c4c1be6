import { BALL_COUNT, LETTERS } from '@bingo-hall/shared/cards';
import { OWN_CLIPS } from '@bingo-hall/shared/voices';
import { styled } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n';
import { useIsPhone, useRovingFocus } from '../ui';
import { useClipName } from './use-clip-name';

const Grid = styled('div')(({ theme: { palette, shape } }) => ({
  display: 'grid',
  gap: 4,
  button: {
    minHeight: 32,
    padding: '0 4px',
    border: `1px dashed ${palette.text.secondary}`,
    borderRadius: shape.borderRadius,
    background: 'none',
    color: palette.text.secondary,
    font: 'inherit',
    fontSize: '0.85rem',
    cursor: 'pointer',
  },
  '.recorded': { border: 0, background: palette.primary.main, color: palette.primary.contrastText },
  '[aria-current=true]': { fontWeight: 700, boxShadow: `0 0 0 3px ${palette.warning.main}` },
  '& :focus-visible': { outline: `2px solid ${palette.text.primary}`, outlineOffset: 1 },
}));

interface ClipGridProps {
  readonly missing: readonly string[];
  readonly chosen: string | undefined;
  readonly onChoose: (clip: string) => void;
}

/** A row for each letter, as on the hall's board, and then the announcements. */
export function ClipGrid({ missing, chosen, onChoose }: ClipGridProps): ReactElement {
  const t = useTranslate();
  const isPhone = useIsPhone();
  const columns = isPhone ? LETTERS.length : BALL_COUNT / LETTERS.length;
  const { onKeyDown, buttonProps } = useRovingFocus(columns);
  const nameOf = useClipName();

  // Two tracks to a ball, so that six announcements share the width evenly.
  const tracks = 2 * columns;
  return (
    <Grid
      role="group"
      aria-label={t('voices.clips')}
      sx={{ gridTemplateColumns: `repeat(${tracks}, minmax(0, 1fr))` }}
      onKeyDown={onKeyDown}
    >
      {OWN_CLIPS.map((clip, index) => (
        <button
          key={clip}
          type="button"
          className={missing.includes(clip) ? undefined : 'recorded'}
          style={{ gridColumn: `span ${index < BALL_COUNT ? 2 : 5}` }}
          aria-label={
            missing.includes(clip) ? t('voices.isMissing', { clip: nameOf(clip) }) : undefined
          }
          aria-current={clip === chosen}
          {...buttonProps(index)}
          onClick={() => onChoose(clip)}
        >
          {nameOf(clip)}
        </button>
      ))}
    </Grid>
  );
}
