import type { ReactElement } from 'react';
import { accountDeployments, IS_SUPER, useSession } from '../api';
import { FormDialog, OwnSecretInput, ProofInput, writeTo } from '../forms';
import { useTranslate } from '../i18n';
import { changeOwnPassword } from '../providers';

type Values = Parameters<typeof changeOwnPassword>[1];

export function OwnPasswordDialog(): ReactElement {
  const t = useTranslate();
  const { username, signedInTo } = useSession();
  // One that is signed in to goes first, so that a wrong password is refused before anything is done.
  const deployments = [...new Set([...signedInTo, ...accountDeployments()])];
  const submit = ({ newPassword, masterKey, password }: Values, key: string): Promise<void> =>
    writeTo(deployments, key, (each) =>
      changeOwnPassword(each, { newPassword, masterKey, password }),
    );
  return (
    <FormDialog name="ownPassword" onSubmit={submit}>
      <ProofInput
        source={IS_SUPER ? 'masterKey' : 'password'}
        label={t(IS_SUPER ? 'accounts.masterKey' : 'accounts.currentPassword')}
        autoFocus
      />
      <OwnSecretInput
        source="newPassword"
        label="accounts.newPassword"
        helperText="accounts.ownPasswordHint"
        owner={username}
      />
    </FormDialog>
  );
}
