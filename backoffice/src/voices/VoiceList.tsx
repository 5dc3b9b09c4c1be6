import { refusal } from '@bingo-hall/shared/refusals';
import { MAX_CLIP_MEGABYTES, MAX_CLIP_SECONDS, MAX_OWN_VOICES } from '@bingo-hall/shared/voices';
import { Alert, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { List, useListContext } from 'react-admin';
import { useTranslate } from '../i18n';
import { Fetched, NewButton, useRefusalText } from '../ui';
import type { OwnVoice } from './use-clip-files';
import { VoiceForm } from './VoiceForm';
import { VoicePanel } from './VoicePanel';

function VoicePanels(): ReactElement {
  const full = useRefusalText()(refusal('ownVoicesFull', MAX_OWN_VOICES));
  return (
    <Fetched query={useListContext<OwnVoice>()} keepsContent>
      {(voices) => (
        <>
          {voices.map((voice) => (
            <VoicePanel key={voice.id} voice={voice} />
          ))}
          {voices.length < MAX_OWN_VOICES ? (
            <NewButton label="voices.add" dialog={<VoiceForm />} />
          ) : (
            <Alert severity="info">{full}</Alert>
          )}
        </>
      )}
    </Fetched>
  );
}

export default function VoiceList(): ReactElement {
  const t = useTranslate();
  return (
    <List resource="voices" disableSyncWithLocation>
      <Typography>
        {t('voices.intro')}{' '}
        {t('voices.limits', { seconds: MAX_CLIP_SECONDS, megabytes: MAX_CLIP_MEGABYTES })}
      </Typography>
      <VoicePanels />
    </List>
  );
}
