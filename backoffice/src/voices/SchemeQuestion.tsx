import type { SchemeChoice } from '@bingo-hall/shared/voice-packs';
import { Alert, AlertTitle, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n';
import { Row } from '../ui';

interface SchemeQuestionProps {
  readonly schemes: readonly SchemeChoice[];
  readonly onChoose: (example: string) => void;
}

export function SchemeQuestion({ schemes, onChoose }: SchemeQuestionProps): ReactElement {
  const t = useTranslate();
  return (
    <Alert severity="warning">
      <AlertTitle>{t(schemes.length > 1 ? 'voices.whichScheme' : 'voices.isScheme')}</AlertTitle>
      <Row>
        {schemes.map(({ example, balls }) => (
          <Button key={example} variant="contained" size="small" onClick={() => onChoose(example)}>
            {t('voices.useScheme', { example, balls })}
          </Button>
        ))}
        <Button color="inherit" size="small" onClick={() => onChoose('')}>
          {t('voices.useNoScheme')}
        </Button>
      </Row>
    </Alert>
  );
}
