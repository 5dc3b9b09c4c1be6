import { ALL_BALLS, ballLabel } from '@bingo-hall/shared/cards';
import { OWN_CLIPS, SPOKEN_CLIPS } from '@bingo-hall/shared/voices';
import { Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { FileButton, FormDialog } from '../forms';
import { useTranslate } from '../i18n';
import { useApi } from '../providers';
import { DialogButton, Note, Row } from '../ui';
import { ClipGrid } from './ClipGrid';
import { useClipFiles, type OwnVoice } from './use-clip-files';
import { useClipName } from './use-clip-name';
import { useListen } from './use-listen';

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
  const clipName = useClipName()(clip);
  const recording = voice.clips.find(({ name }) => name === clip);
  const fallback = t(`words.voices.${voice.fallback}`);
  const removeDialog = (
    <FormDialog
      name={SPOKEN_CLIPS.includes(clip) ? 'removeClip' : 'removeExtraClip'}
      args={{ clip, fallback }}
      onSubmit={(_, key) => api.deleteClip({ params: { id: voice._id, clip }, key })}
    />
  );
  return (
    <Row sx={CHOSEN_CLIP}>
      <Typography sx={{ mr: 1 }}>
        <b>{clip}</b>
        {clipName !== clip && ` (${clipName})`} ·{' '}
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
  const { clips, fallback } = props.voice;
  const { load } = useClipFiles(props.voice);
  const { play } = useListen();
  const [chosen, setChosen] = useState<string>();
  const empty = OWN_CLIPS.filter((clip) => !clips.some(({ name }) => name === clip));
  const missing = empty.filter((clip) => SPOKEN_CLIPS.includes(clip));
  const listed = BALLS.every((ball) => missing.includes(ball))
    ? [t('voices.allBalls'), ...missing.slice(BALLS.length)]
    : missing;
  function choose(clip: string): void {
    setChosen(clip);
    if (!empty.includes(clip)) void play(load(clip));
  }
  return (
    <>
      <ClipGrid missing={empty} chosen={chosen} onChoose={choose} />
      {chosen ? (
        <ChosenClip {...props} clip={chosen} />
      ) : (
        <Note sx={{ lineHeight: '44px' }}>{t('voices.clipsHint')}</Note>
      )}
      <Typography variant="body2">
        {t('voices.recorded', { clips: clips.length, all: OWN_CLIPS.length })}{' '}
        {missing.length > 0 && (
          <b>{t('voices.missing', { voice: t(`words.voices.${fallback}`) })}</b>
        )}{' '}
        {listed.join(', ')}
      </Typography>
      {empty.length > missing.length && <Note>{t('voices.extras')}</Note>}
    </>
  );
}
