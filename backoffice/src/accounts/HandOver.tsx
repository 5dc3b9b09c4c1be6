import { Alert, Box, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { PUBLIC_URL } from '../api';
import { useTranslate } from '../i18n';
import { LinkButton, Row, Rows, TitledDialog, useDialog, useLeaveWarning } from '../ui';

interface HandOverProps {
  readonly title: string;
  /** The path of its sign-in page, for an account that is new. */
  readonly path?: string;
  readonly passcode?: string;
  /** The server made one, and sent it only in an answer that never came. */
  readonly isPasscodeLost?: boolean;
  readonly receiptLink?: string;
}

const CODE = { font: '600 1.4rem monospace', textAlign: 'center', userSelect: 'all' };

/** What the account's owner must now be given. */
export function HandOver(props: HandOverProps): ReactElement {
  const { title, path, passcode, isPasscodeLost, receiptLink = '' } = props;
  const t = useTranslate();
  const show = useDialog();
  useLeaveWarning(passcode !== undefined && t('accounts.passcodeOnce'));
  return (
    <TitledDialog title={title} maxWidth="xs" onClose={() => show()}>
      <Rows sx={{ overflowWrap: 'anywhere' }}>
        {path && (
          <Typography>
            {t('accounts.signsInAt')} <b>{new URL(path, PUBLIC_URL).href}</b>
          </Typography>
        )}
        {isPasscodeLost && <Alert severity="warning">{t('accounts.passcodeLost')}</Alert>}
        {passcode && <Alert severity="warning">{t('accounts.passcodeOnce')}</Alert>}
        {passcode && (
          <Box component="code" sx={CODE}>
            {passcode}
          </Box>
        )}
        <Row>
          <Button variant="contained" onClick={() => show()}>
            {t('common.close')}
          </Button>
          <LinkButton label="money.receipt" to={receiptLink} />
        </Row>
      </Rows>
    </TitledDialog>
  );
}
