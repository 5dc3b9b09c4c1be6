import { Alert, AlertTitle, Box, Button, LinearProgress, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useErrorText, useRefusalText } from '../i18n/use-error-text';
import { useText } from '../i18n/use-text';
import { TEXT } from './text';
import type { Upload } from './use-upload';

interface UploadReportProps {
  readonly upload: Upload;
  readonly isBusy: boolean;
  readonly onFinish: () => void;
}

export function UploadReport({ upload, isBusy, onFinish }: UploadReportProps): ReactElement {
  const [text, errorText, refusalText] = [useText(TEXT), useErrorText(), useRefusalText()];
  const { clips, total, saved, unchanged, systemFiles, faults, error } = upload;

  if (isBusy) {
    const done = total - clips.length;
    return (
      <div>
        <Typography variant="body2">{text.uploading(done, total)}</Typography>
        <LinearProgress
          aria-label={text.uploading(done, total)}
          variant="determinate"
          value={total && (100 * done) / total}
        />
      </div>
    );
  }
  return (
    <>
      <Alert role="status" severity={saved + unchanged > 0 ? 'success' : 'info'}>
        {text.uploaded(saved)} {unchanged > 0 && text.unchanged(unchanged)}{' '}
        {systemFiles > 0 && text.skipped(systemFiles)}
      </Alert>
      {error !== undefined && (
        <Alert severity="error">
          <AlertTitle>{text.brokeOff(clips.length)}</AlertTitle>
          <Typography variant="body2" gutterBottom>
            {errorText(error)}
          </Typography>
          <Button variant="contained" size="small" onClick={onFinish}>
            {text.finish}
          </Button>
        </Alert>
      )}
      {faults.length > 0 && (
        <Alert severity="warning">
          <AlertTitle>{text.notUsed}</AlertTitle>
          <Box component="ul" sx={{ m: 0, pl: 2 }}>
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
