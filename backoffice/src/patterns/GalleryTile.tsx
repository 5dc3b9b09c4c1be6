import { countWays, sampleBoardOf } from '@bingo-hall/shared/patterns';
import Star from '@mui/icons-material/Star';
import StarBorder from '@mui/icons-material/StarBorder';
import { Box, Checkbox, FormControlLabel, Paper, Typography } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { memo, type ReactElement } from 'react';
import { useLanguage, useTranslate } from '../i18n';
import { useApi } from '../providers';
import { Note, useToasts } from '../ui';
import { BoardPicture } from './BoardPicture';
import type { Entry } from './gallery-entries';
import { minutesText } from './UsualLength';

interface TileChoice {
  readonly isShown?: boolean;
  readonly isFavourite?: boolean;
}

interface GalleryTileProps extends Required<TileChoice> {
  readonly entry: Entry;
  readonly name: string;
  /** What the cashier knows it by, if it is shown. */
  readonly offeredAs?: string;
  readonly calls?: number;
}

// Most of the gallery is below the fold.
const TILE = {
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr) auto',
  gridTemplateRows: '1fr auto',
  alignItems: 'start',
  columnGap: 1.5,
  pt: 1.5,
  pl: 1.5,
  contentVisibility: 'auto',
  containIntrinsicHeight: 'auto 7.5rem',
};

export const GalleryTile = memo(function GalleryTile(props: GalleryTileProps): ReactElement {
  const { entry, name, offeredAs = name, calls } = props;
  const t = useTranslate();
  const api = useApi();
  const toasts = useToasts();
  const queries = useQueryClient();
  const language = useLanguage();
  const { mutate, isPending, variables } = useMutation({
    // Presses on one tile are sent in turn, so that the last one stands.
    scope: { id: entry.id },
    mutationFn: (pick: TileChoice) =>
      api.pickPattern({ params: { id: entry.id }, body: { ...pick, language } }),
    onError: (error) => toasts.failed(t('gallery.notSaved'), error),
    onSettled: () => queries.invalidateQueries({ queryKey: ['ask'] }),
  });
  const { isShown, isFavourite } = { ...props, ...(isPending && variables) };
  const board = sampleBoardOf({ name: entry.id, ...entry.shape });
  const ways = countWays(entry.shape);
  return (
    <Paper
      component="li"
      variant="outlined"
      sx={[TILE, isShown && { borderColor: 'primary.main' }]}
    >
      <Box sx={{ fontSize: '0.8rem' }}>
        <BoardPicture board={board} />
      </Box>
      <Box sx={{ gridColumn: '2 / 4', pr: 1, overflowWrap: 'anywhere' }}>
        <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
        <Note>
          {calls ? `${t('patterns.calls', { count: calls })} · ${minutesText(calls, t)}` : '…'}
        </Note>
        {ways > 1 && <Note>{t('gallery.ways', { count: ways })}</Note>}
        {offeredAs !== name && <Note>{t('gallery.offeredAs', { name: offeredAs })}</Note>}
      </Box>
      <FormControlLabel
        label={t('gallery.shown')}
        disabled={entry.id === 'any'}
        sx={{ gridColumn: '1 / 3', mr: 0 }}
        control={
          <Checkbox
            checked={isShown}
            slotProps={{ input: { 'aria-label': `${t('gallery.shown')}: ${name}` } }}
            onChange={(_, isOn) => mutate({ isShown: isOn })}
          />
        }
      />
      <Checkbox
        checked={isFavourite}
        color="warning"
        icon={<StarBorder />}
        checkedIcon={<Star />}
        slotProps={{ input: { 'aria-label': `${t('gallery.favourite')}: ${name}` } }}
        onChange={(_, isOn) => mutate({ isFavourite: isOn })}
      />
    </Paper>
  );
});
