import { ALL_BALLS, ballLabel } from '@bingo-hall/shared/cards';
import { SPOKEN_CLIPS } from '@bingo-hall/shared/voices';
import { Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { FileButton, FormDialog, type Choices } from '../forms';
import { useCatalogue, useTranslate } from '../i18n';
import { useApi } from '../providers';
import { DialogButton, Note, Row } from '../ui';
import { ClipGrid } from './ClipGrid';
import { useListen } from './use-listen';
import type { OwnVoice } from './use-upload';

const BALLS = ALL_BALLS.map(ballLabel);
// On a phone the clips fill more than the screen, so the chosen one's buttons stay in sight.
const CHOSEN_CLIP = { minHeight: 44, position: 'sticky', bottom: 0, bgcolor: 'background.paper' };

interface ClipsProps {
  readonly voice: OwnVoice;
  readonly isBusy: boolean;
  readonly onReplace: (clip: string, file: File) => void;
}

function ChosenClip(props: ClipsProps & { clip: string }): ReactElement {
  const { voice, clip, isBusy, onReplace } = props;
  const t = useTranslate();
  const api = useApi();
  const { announcements } = useCatalogue().voices;
  const announcement = (announcements as Choices)[clip];
  const recording = voice.clips.find(({ name }) => name === clip);
  const fallback = t(`words.voices.${voice.fallback}`);
  const removeDialog = (
    <FormDialog
      name="removeClip"
      args={{ clip, fallback }}
      onSubmit={(_, key) => api.deleteClip({ params: { id: voice._id, clip }, key })}
    />
  );
  return (
    <Row sx={CHOSEN_CLIP}>
      <Typography sx={{ mr: 1 }}>
        <b>{clip}</b>
        {announcement && ` (${announcement})`} ·{' '}
        {recording
          ? t('voices.seconds', { seconds: recording.seconds.toFixed(1) })
          : t('voices.notRecorded')}
      </Typography>
      <FileButton
        takes="one"
        size="small"
        disabled={isBusy}
        onFiles={([file]) => onReplace(clip, file)}
      >
        {t(recording ? 'voices.replace' : 'decks.chooseFile')}
      </FileButton>
      {recording && (
        <DialogButton
          variant="text"
          size="small"
          color="error"
          disabled={isBusy}
          label="forms.removeClip.submit"
          dialog={removeDialog}
        />
      )}
    </Row>
  );
}

export function Clips(props: ClipsProps): ReactElement {
  const t = useTranslate();
  const { clips, fallback, _id } = props.voice;
  const listen = useListen(_id);
  const [chosen, setChosen] = useState<string>();
  const missing = SPOKEN_CLIPS.filter((clip) => !clips.some(({ name }) => name === clip));
  const listed = BALLS.every((ball) => missing.includes(ball))
    ? [t('voices.allBalls'), ...missing.slice(BALLS.length)]
    : missing;
  function choose(clip: string): void {
    setChosen(clip);
    if (!missing.includes(clip)) listen(clip);
  }
  return (
    <>
      <ClipGrid missing={missing} chosen={chosen} onChoose={choose} />
      {chosen ? (
        <ChosenClip {...props} clip={chosen} />
      ) : (
        <Note sx={{ lineHeight: '44px' }}>{t('voices.clipsHint')}</Note>
      )}
      <Typography variant="body2">
        {t('voices.recorded', { clips: clips.length, all: SPOKEN_CLIPS.length })}{' '}
        {missing.length > 0 && (
          <b>{t('voices.missing', { voice: t(`words.voices.${fallback}`) })}</b>
        )}{' '}
        {listed.join(', ')}
      </Typography>
    </>
  );
}
