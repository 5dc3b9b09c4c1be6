import { Alert, AlertTitle, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { isUnanswered, PartlyDoneError } from '../api';
import { useTranslate } from '../i18n';
import { Row, useErrorText } from '../ui';
import type { Unfinished } from './use-sending';

/** Stands in for a form's buttons while its write is unfinished. */
export function UnfinishedNotice({ error, isRepeating, repeat, stop }: Unfinished): ReactElement {
  const t = useTranslate();
  const errorText = useErrorText();
  const isPartly = error instanceof PartlyDoneError;
  const isTrying = !isPartly && error.isRepeatable;
  return (
    <>
      <Alert severity="warning" sx={{ mb: 1.5, whiteSpace: 'pre-line' }}>
        <AlertTitle>{t(`common.unfinished.${isPartly ? 'partly' : 'unknown'}`)}</AlertTitle>
        {isTrying ? t('common.unfinished.repeatable') : errorText(error)}
        {isTrying &&
          !isUnanswered(error.cause) &&
          `\n${t('common.unfinished.lastTry')} ${errorText(error.cause)}`}
      </Alert>
      <Row>
        {error.isRepeatable && (
          <Button variant="contained" loading={isRepeating} onClick={repeat}>
            {t(`common.unfinished.${isPartly ? 'sendRest' : 'sendAgain'}`)}
          </Button>
        )}
        <Button onClick={stop}>{t(isTrying ? 'common.unfinished.stop' : 'common.close')}</Button>
      </Row>
    </>
  );
}
