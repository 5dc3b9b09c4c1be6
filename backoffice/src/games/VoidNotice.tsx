import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import type { GameRecord } from './RecordSections';
import { TEXT } from './text';

const SEVERITIES = { open: 'warning', granted: 'info', refused: 'error' } as const;

export function VoidNotice({ game }: { readonly game: GameRecord }): ReactElement | null {
  const text = useText(TEXT).voidRequest;
  if (!game.voidRequest) return null;
  const { status, reason, answer } = game.voidRequest;
  return (
    <Alert severity={SEVERITIES[status]} role="status" sx={{ overflowWrap: 'anywhere' }}>
      <b>{text[status]}</b>
      <div>{text.reason(reason)}</div>
      {answer && <div>{text.answer(answer)}</div>}
    </Alert>
  );
}
