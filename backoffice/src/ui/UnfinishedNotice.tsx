import { Alert, AlertTitle, Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { COMMON } from '../i18n/common';
import { useErrorText } from '../i18n/use-error-text';
import { useText } from '../i18n/use-text';
import { isUnanswered, PartlyDoneError } from '../providers/write-errors';
import type { Unfinished } from './use-sending';

/** Stands in for a form's buttons while its write is unfinished. */
export function UnfinishedNotice({ error, isRepeating, repeat, stop }: Unfinished): ReactElement {
  const [{ unfinished: text, close }, errorText] = [useText(COMMON), useErrorText()];
  const isPartly = error instanceof PartlyDoneError;
  const isTrying = !isPartly && error.isRepeatable;
  return (
    <>
      <Alert severity="warning" sx={{ mb: 1.5, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        <AlertTitle>{isPartly ? text.partly : text.unknown}</AlertTitle>
        {isTrying ? text.repeatable : errorText(error)}
        {isTrying && !isUnanswered(error.cause) && `\n${text.lastTry} ${errorText(error.cause)}`}
      </Alert>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {error.isRepeatable && (
          <Button variant="contained" loading={isRepeating} onClick={repeat}>
            {isPartly ? text.sendRest : text.sendAgain}
          </Button>
        )}
        <Button onClick={stop}>{isTrying ? text.stop : close}</Button>
      </Box>
    </>
  );
}
