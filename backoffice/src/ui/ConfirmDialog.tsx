import { Box, Button } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { TitledDialog } from './TitledDialog';
import { useToasts } from './use-toasts';

interface ConfirmDialogProps {
  readonly text: Readonly<Record<'title' | 'confirm' | 'keep' | 'done' | 'failed', string>>;
  readonly onConfirm: () => Promise<unknown>;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Asks before something that cannot be undone. After a failure it stays open, for another try. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const { text, onConfirm, onClose, children } = props;
  const toasts = useToasts();
  const [isBusy, setBusy] = useState(false);

  async function confirm(): Promise<void> {
    setBusy(true);
    try {
      await onConfirm();
      toasts.done(text.done);
      onClose();
    } catch (error) {
      toasts.failed(text.failed, error);
      setBusy(false);
    }
  }

  return (
    <TitledDialog title={text.title} maxWidth="xs" onClose={onClose}>
      {children}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 2 }}>
        <Button variant="contained" color="error" loading={isBusy} onClick={() => void confirm()}>
          {text.confirm}
        </Button>
        <Button autoFocus onClick={onClose}>
          {text.keep}
        </Button>
      </Box>
    </TitledDialog>
  );
}
