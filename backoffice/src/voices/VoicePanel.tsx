import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import FolderIcon from '@mui/icons-material/DriveFolderUploadOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import FileIcon from '@mui/icons-material/UploadFileOutlined';
import { Box, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { useApiAction } from '../providers/use-api';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { useLeaveWarning } from '../ui/LeaveGuard';
import { RowButton } from '../ui/RowButton';
import { Section } from '../ui/Sheet';
import { Clips } from './Clips';
import { FileButton } from './FileButton';
import { TEXT } from './text';
import { planReplacement, planUpload } from './upload-plan';
import { UploadReport } from './UploadReport';
import { useUpload, type OwnVoice } from './use-upload';
import { VoiceDialog } from './VoiceDialog';

export function VoicePanel({ voice }: { readonly voice: OwnVoice }): ReactElement {
  const text = useText(TEXT);
  const remove = useApiAction('deleteVoice');
  const { upload, isBusy, begin, finish } = useUpload(voice);
  useLeaveWarning(isBusy && text.leavingStops);
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const uploadButton = {
    variant: 'outlined',
    disabled: isBusy,
    onFiles: (files: File[]) => begin(planUpload(files)),
  } as const;

  return (
    <Section title={voice.name}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr)',
          gap: 1.5,
          overflowWrap: 'anywhere',
        }}
      >
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
          <FileButton takes="folder" startIcon={<FolderIcon />} {...uploadButton}>
            {text.addFolder}
          </FileButton>
          <FileButton takes="several" startIcon={<FileIcon />} {...uploadButton}>
            {text.addFiles}
          </FileButton>
          <Box sx={{ ml: 'auto' }}>
            <RowButton
              icon={EditIcon}
              action={text.edit}
              rowName={voice.name}
              onClick={() => setDialog('edit')}
            />
            <RowButton
              icon={DeleteIcon}
              action={text.deleting.confirm}
              rowName={voice.name}
              onClick={() => setDialog('delete')}
            />
          </Box>
        </Box>
        {upload && <UploadReport upload={upload} isBusy={isBusy} onFinish={finish} />}
        <Clips
          voice={voice}
          isBusy={isBusy}
          onReplace={(clip, file) => begin(planReplacement(clip, file))}
        />
      </Box>
      {dialog === 'edit' && <VoiceDialog voice={voice} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          text={text.deleting}
          onConfirm={(idempotencyKey) => remove({ params: { id: voice.id }, idempotencyKey })}
          onClose={close}
        >
          <Typography>{text.deleteNote(voice.name, text.builtIn[voice.fallback])}</Typography>
        </ConfirmDialog>
      )}
    </Section>
  );
}
