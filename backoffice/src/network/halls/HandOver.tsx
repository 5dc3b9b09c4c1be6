import { Alert, Box, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import { PUBLIC_URL } from '../../providers/session';
import { useLeaveWarning } from '../../ui/LeaveGuard';
import { TitledDialog } from '../../ui/TitledDialog';
import { TEXT as MONEY } from '../money/text';
import { useDialog } from '../parts/dialogs';
import { TEXT } from './text';

interface HandOverProps {
  readonly title: string;
  /** The path of its sign-in page, for an account that is new. */
  readonly path?: string;
  readonly passcode?: string;
  /** The server made one, and sent it only in an answer that never came. */
  readonly isPasscodeLost?: boolean;
  readonly receiptLink?: string;
}

/** What the account's owner must now be given. */
export function HandOver(props: HandOverProps): ReactElement {
  const { title, path, passcode, isPasscodeLost, receiptLink } = props;
  const [text, money, common, show] = [useText(TEXT), useText(MONEY), useText(COMMON), useDialog()];
  useLeaveWarning(passcode !== undefined && text.passcodeOnce);
  return (
    <TitledDialog title={title} maxWidth="xs" onClose={() => show()}>
      {path && (
        <Typography sx={{ mb: 2, overflowWrap: 'anywhere' }}>
          {text.signsInAt} <b>{new URL(path, PUBLIC_URL).href}</b>
        </Typography>
      )}
      {isPasscodeLost && (
        <Alert severity="warning" sx={{ mb: 2 }}>
          {text.passcodeLost}
        </Alert>
      )}
      {passcode && (
        <>
          <Alert severity="warning">{text.passcodeOnce}</Alert>
          <Typography
            component="code"
            sx={{
              display: 'block',
              my: 2,
              font: '600 1.4rem monospace',
              textAlign: 'center',
              userSelect: 'all',
            }}
          >
            {passcode}
          </Typography>
        </>
      )}
      <Box sx={{ display: 'flex', gap: 1 }}>
        <Button variant="contained" onClick={() => show()}>
          {common.close}
        </Button>
        {receiptLink && (
          <Button component={Link} to={receiptLink}>
            {money.receipt}
          </Button>
        )}
      </Box>
    </TitledDialog>
  );
}
