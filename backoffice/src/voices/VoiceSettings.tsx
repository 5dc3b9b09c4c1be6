import { refusal } from '@bingo-hall/shared/refusals';
import { MAX_CLIP_MEGABYTES, MAX_CLIP_SECONDS, MAX_OWN_VOICES } from '@bingo-hall/shared/voices';
import AddIcon from '@mui/icons-material/Add';
import { Alert, Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useRefusalText } from '../i18n/use-error-text';
import { useText } from '../i18n/use-text';
import { useApiQuery } from '../providers/use-api';
import { Loading, LoadFailure } from '../ui/Fetched';
import { TEXT } from './text';
import { VoiceDialog } from './VoiceDialog';
import { VoicePanel } from './VoicePanel';

export default function VoiceSettings(): ReactElement {
  const [text, refusalText] = [useText(TEXT), useRefusalText()];
  const { data: voices, error, refetch } = useApiQuery('voices', {});
  const [isAdding, setAdding] = useState(false);

  return (
    <>
      <Typography>
        {text.intro} {text.limits(MAX_CLIP_SECONDS, MAX_CLIP_MEGABYTES)}
      </Typography>
      {/* The voices stay through a failure to fetch them, since one may hold an unfinished upload. */}
      {error ? <LoadFailure error={error} retry={refetch} /> : !voices && <Loading />}
      {voices?.map((voice) => (
        <VoicePanel key={voice.id} voice={voice} />
      ))}
      {voices &&
        (voices.length < MAX_OWN_VOICES ? (
          <Button
            variant="contained"
            startIcon={<AddIcon />}
            sx={{ justifySelf: 'start' }}
            onClick={() => setAdding(true)}
          >
            {text.add}
          </Button>
        ) : (
          <Alert severity="info">{refusalText(refusal('ownVoicesFull', MAX_OWN_VOICES))}</Alert>
        ))}
      {isAdding && <VoiceDialog onClose={() => setAdding(false)} />}
    </>
  );
}
