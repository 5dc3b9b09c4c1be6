import { Alert, AlertTitle, Box, Button, LinearProgress } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n';
import { Note, useErrorText, useRefusalText } from '../ui';
import type { Upload } from './use-upload';

interface UploadReportProps {
  readonly upload: Upload;
  readonly isBusy: boolean;
  readonly onFinish: () => void;
}

export function UploadReport({ upload, isBusy, onFinish }: UploadReportProps): ReactElement {
  const t = useTranslate();
  const errorText = useErrorText();
  const refusalText = useRefusalText();
  const { clips, total, saved, unchanged, systemFiles, faults, error } = upload;
  if (isBusy) {
    const done = total - clips.length;
    const progress = t('voices.uploading', { done, all: total });
    return (
      <div>
        <Note>{progress}</Note>
        <LinearProgress
          aria-label={progress}
          variant="determinate"
          value={total && (100 * done) / total}
        />
      </div>
    );
  }
  return (
    <>
      <Alert role="status" severity={saved + unchanged > 0 ? 'success' : 'info'}>
        {t('voices.uploaded', { count: saved })}{' '}
        {unchanged > 0 && t('voices.unchanged', { count: unchanged })}{' '}
        {systemFiles > 0 && t('voices.skipped', { count: systemFiles })}
      </Alert>
      {error !== undefined && (
        <Alert severity="error">
          <AlertTitle>{t('voices.brokeOff', { left: clips.length })}</AlertTitle>
          <Box sx={{ mb: 1.5 }}>{errorText(error)}</Box>
          <Button variant="contained" size="small" onClick={onFinish}>
            {t('voices.finish')}
          </Button>
        </Alert>
      )}
      {faults.length > 0 && (
        <Alert severity="warning">
          <AlertTitle>{t('voices.notUsed')}</AlertTitle>
          <Box component="ul" tabIndex={0} sx={{ m: 0, pl: 2, maxHeight: 200, overflowY: 'auto' }}>
            {faults.map(({ path, reason }, index) => (
              <li key={index}>
                <b>{path}</b>: {refusalText(reason)}
              </li>
            ))}
          </Box>
        </Alert>
      )}
    </>
  );
}
