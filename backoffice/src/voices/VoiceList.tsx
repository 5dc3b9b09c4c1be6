import { refusal } from '@bingo-hall/shared/refusals';
import {
  DEFAULT_VOICE,
  MAX_CLIP_MEGABYTES,
  MAX_CLIP_SECONDS,
  MAX_OWN_VOICES,
} from '@bingo-hall/shared/voices';
import Folder from '@mui/icons-material/DriveFolderUploadOutlined';
import UploadIcon from '@mui/icons-material/UploadFile';
import { Alert, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { List, useListContext } from 'react-admin';
import { ChoiceInput, EditButtons, FileButton, LineInput, SaveDialog } from '../forms';
import { useCatalogue, useTranslate } from '../i18n';
import { Fetched, NewButton, Row, Rows, Section, useLeaveWarning, useRefusalText } from '../ui';
import { Clips } from './Clips';
import { planReplacement, planUpload } from './upload-plan';
import { UploadReport } from './UploadReport';
import { useUpload, type OwnVoice } from './use-upload';

function VoiceForm({ voice }: { readonly voice?: OwnVoice }): ReactElement {
  return (
    <SaveDialog
      resource="voices"
      record={voice}
      defaultValues={{ name: voice?.name, fallback: voice?.fallback ?? DEFAULT_VOICE }}
    >
      <LineInput source="name" label="common.name" isRequired autoFocus />
      <ChoiceInput
        source="fallback"
        label="voices.fallback"
        choices={useCatalogue().words.voices}
      />
    </SaveDialog>
  );
}

function VoicePanel({ voice }: { readonly voice: OwnVoice }): ReactElement {
  const t = useTranslate();
  const { upload, isBusy, begin, finish } = useUpload(voice);
  useLeaveWarning(isBusy && t('voices.leavingStops'));
  const picker = { disabled: isBusy, onFiles: (files: File[]) => begin(planUpload(files)) };
  const fallback = t(`words.voices.${voice.fallback}`);
  return (
    <Section title={voice.name}>
      <Rows sx={{ gap: 1.5, overflowWrap: 'anywhere' }}>
        <Row>
          <FileButton takes="folder" startIcon={<Folder />} {...picker}>
            {t('voices.addFolder')}
          </FileButton>
          <FileButton takes="several" startIcon={<UploadIcon />} sx={{ mr: 'auto' }} {...picker}>
            {t('voices.addFiles')}
          </FileButton>
          <EditButtons
            args={{ fallback }}
            resource="voices"
            record={voice}
            form={<VoiceForm voice={voice} />}
          />
        </Row>
        {upload && <UploadReport upload={upload} isBusy={isBusy} onFinish={finish} />}
        <Clips
          voice={voice}
          isBusy={isBusy}
          onReplace={(clip, file) => begin(planReplacement(clip, file))}
        />
      </Rows>
    </Section>
  );
}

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
