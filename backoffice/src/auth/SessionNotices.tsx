import { Alert, Box } from '@mui/material';
import type { ReactElement } from 'react';
import { changeSession, ownDeployments, useSession } from '../api';
import { deploymentName, useTranslate } from '../i18n';
import { AlertButton } from '../ui';

/** Tells a manager why a deployment's halls are left out. */
export function SessionNotices(): ReactElement {
  const t = useTranslate();
  const { signedInTo, blockedOn, prompt } = useSession();
  const lacking = ownDeployments().find(
    (each) => !signedInTo.includes(each) && !blockedOn.includes(each),
  );
  const deployments = blockedOn.map((each) => deploymentName(each, t)).join(', ');
  const signInButton = (
    <AlertButton label="signIn.signIn" onClick={() => changeSession({ prompt: 'wanted' })} />
  );
  return (
    <Box sx={{ displayPrint: 'none' }}>
      {deployments && (
        <Alert severity="error" square>
          {t('signIn.blockedOn', { deployments })}
        </Alert>
      )}
      {lacking && !prompt && (
        <Alert severity="info" square action={signInButton}>
          {t('signIn.notSignedIn', { deployment: deploymentName(lacking, t) })}
        </Alert>
      )}
    </Box>
  );
}
