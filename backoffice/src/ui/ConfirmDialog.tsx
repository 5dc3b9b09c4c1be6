import { Box, Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { KeyedWrite } from '../providers/idempotency';
import { TitledDialog } from './TitledDialog';
import { UnfinishedNotice } from './UnfinishedNotice';
import { useSending } from './use-sending';
import { useToasts } from './use-toasts';

interface ConfirmDialogProps {
  readonly text: Readonly<Record<'title' | 'confirm' | 'keep' | 'done' | 'failed', string>>;
  readonly onConfirm: KeyedWrite;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

function Buttons({ text, onConfirm, onClose }: ConfirmDialogProps): ReactElement {
  const toasts = useToasts();
  const { isBusy, unfinished, send } = useSending({ failureText: text.failed, onStop: onClose });

  function confirm(): void {
    send(async (idempotencyKey) => {
      await onConfirm(idempotencyKey);
      toasts.done(text.done);
      onClose();
    }).catch((error: unknown) => toasts.failed(text.failed, error));
  }

  if (unfinished) return <UnfinishedNotice {...unfinished} />;
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
      <Button variant="contained" color="error" loading={isBusy} onClick={confirm}>
        {text.confirm}
      </Button>
      <Button autoFocus disabled={isBusy} onClick={onClose}>
        {text.keep}
      </Button>
    </Box>
  );
}

/** Asks before something that cannot be undone. After a failure it stays open, for another try. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  return (
    <TitledDialog title={props.text.title} maxWidth="xs" onClose={props.onClose}>
      <Box sx={{ mb: 2, overflowWrap: 'anywhere' }}>{props.children}</Box>
      <Buttons {...props} />
    </TitledDialog>
  );
}
