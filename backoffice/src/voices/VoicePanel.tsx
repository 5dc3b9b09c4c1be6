import Folder from '@mui/icons-material/DriveFolderUploadOutlined';
import UploadIcon from '@mui/icons-material/UploadFile';
import { Box } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { EditButtons, FileButton, TickBox } from '../forms';
import { useTranslate } from '../i18n';
import { Row, Rows, Section, useLeaveWarning } from '../ui';
import { Clips } from './Clips';
import { Leftovers } from './Leftovers';
import { SchemeQuestion } from './SchemeQuestion';
import { StudioButton } from './StudioButton';
import { planAssignment, planReplacement, planUpload } from './upload-plan';
import { UploadReport } from './UploadReport';
import type { OwnVoice } from './use-clip-files';
import { useUpload } from './use-upload';
import { VoiceForm } from './VoiceForm';
import { ZipButton } from './ZipButton';

export function VoicePanel({ voice }: { readonly voice: OwnVoice }): ReactElement {
  const t = useTranslate();
  const [tidies, setTidies] = useState(false);
  const [files, setFiles] = useState<readonly File[]>([]);
  const { upload, isBusy, begin, finish } = useUpload(voice, tidies);
  useLeaveWarning(isBusy && t('voices.leavingStops'));
  const picker = {
    disabled: isBusy,
    onFiles(chosen: File[]) {
      setFiles(chosen);
      begin(planUpload(chosen));
    },
  };
  const fallback = t(`words.voices.${voice.fallback}`);
  return (
    <Section title={voice.name}>
      <Rows sx={{ gap: 1.5, overflowWrap: 'anywhere' }}>
        <Row>
          <StudioButton voice={voice} isBusy={isBusy} />
          <FileButton takes="folder" startIcon={<Folder />} {...picker}>
            {t('voices.addFolder')}
          </FileButton>
          <FileButton takes="several" startIcon={<UploadIcon />} {...picker}>
            {t('voices.addFiles')}
          </FileButton>
          {voice.clips.length > 0 && <ZipButton voice={voice} />}
          <Box sx={{ ml: 'auto' }}>
            <EditButtons
              args={{ fallback }}
              resource="voices"
              record={voice}
              form={<VoiceForm voice={voice} />}
            />
          </Box>
        </Row>
        <Row sx={{ my: -1 }}>
          <TickBox label="voices.tidies" isTicked={tidies} onChange={setTidies} />
        </Row>
        {upload?.question && !isBusy ? (
          <SchemeQuestion
            schemes={upload.question}
            onChoose={(example) => begin(planUpload(files, example))}
          />
        ) : (
          upload && <UploadReport upload={upload} isBusy={isBusy} onFinish={finish} />
        )}
        {upload && upload.leftovers.length > 0 && (
          <Leftovers
            voice={voice}
            files={upload.leftovers}
            isBusy={isBusy}
            onAssign={(file, clip) => begin(planAssignment(upload, file, clip))}
          />
        )}
        <Clips
          voice={voice}
          isBusy={isBusy}
          onReplace={(clip, file) => begin(planReplacement(clip, file))}
        />
      </Rows>
    </Section>
  );
}
