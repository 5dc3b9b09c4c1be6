import { DEPLOYMENTS } from '@bingo-hall/shared/sites';
import type { ReactElement } from 'react';
import { useText } from '../../i18n/use-text';
import { useApiAction } from '../../providers/use-api';
import { NewSecretInput, OwnSecretInput } from '../../ui/NewSecretInput';
import { IS_SUPER } from '../desk';
import { useOnEach } from '../parts/deployments';
import { FormDialog } from '../parts/dialogs';
import { ProofInput, type Typed } from '../parts/inputs';
import { signedInTo, useManager } from '../sign-in/manager';
import { changeOwnPassword } from '../sign-in/own-password';
import { aimedAt, useFullName, type AccountProps } from './account';
import { AccountDialog } from './AccountDialog';
import { HandOver } from './HandOver';
import { TEXT } from './text';

type Proof = Partial<Record<'masterKey' | 'password', string>>;

/** The super-admin proves itself with the master key, and a reseller with its own password. */
function ResetProofInput(): ReactElement {
  const { masterKey } = useText(TEXT);
  return IS_SUPER ? <ProofInput source="masterKey" label={masterKey} /> : <ProofInput />;
}

export function PasswordDialog({ account }: AccountProps): ReactElement {
  const [text, reset] = [useText(TEXT), useApiAction('resetPassword')];
  return (
    <AccountDialog<Proof & { newPassword: string }>
      account={account}
      action={text.changePassword}
      doneText={text.passwordChanged}
      failureText={text.passwordFailed}
      write={({ deployment, _id }, values, idempotencyKey) =>
        reset({ deployment, body: { ...values, adminId: _id }, idempotencyKey })
      }
    >
      <NewSecretInput
        source="newPassword"
        label={text.newPassword}
        helperText={text.newPasswordHint}
        owner={account.username}
        isRequired
        autoFocus
      />
      <ResetProofInput />
    </AccountDialog>
  );
}

export function OwnPasswordDialog(): ReactElement {
  const [text, { username }, onEach] = [useText(TEXT), useManager(), useOnEach()];

  function submit(values: Proof & { newPassword: string }, idempotencyKey: string): Promise<void> {
    // One that is signed in to goes first, so that a wrong password is refused before anything is done.
    const deployments = [...new Set([...signedInTo(), ...DEPLOYMENTS])];
    const { newPassword, masterKey, password } = values;
    return onEach(deployments, idempotencyKey, (deployment) =>
      changeOwnPassword(deployment, { newPassword, masterKey, password }),
    );
  }
  return (
    <FormDialog
      title={text.ownPassword}
      submitLabel={text.changePassword}
      doneText={text.passwordChanged}
      failureText={text.passwordFailed}
      onSubmit={submit}
    >
      {IS_SUPER ? (
        <ProofInput source="masterKey" label={text.masterKey} autoFocus />
      ) : (
        <ProofInput label={text.currentPassword} autoFocus />
      )}
      <OwnSecretInput
        source="newPassword"
        label={text.newPassword}
        helperText={text.ownPasswordHint}
        owner={username}
      />
    </FormDialog>
  );
}

export function PasscodeDialog({ account }: AccountProps): ReactElement {
  const [text, title, reset] = [
    useText(TEXT),
    useFullName()(account),
    useApiAction('resetPasscode'),
  ];

  async function submit(
    values: Proof & { newPasscode: Typed },
    idempotencyKey: string,
  ): Promise<ReactElement | undefined> {
    const body = { ...values, newPasscode: values.newPasscode || undefined };
    const { ownerPasscode } = await reset({ ...aimedAt(account), body, idempotencyKey });
    return ownerPasscode ? <HandOver title={title} passcode={ownerPasscode} /> : undefined;
  }
  return (
    <FormDialog
      title={title}
      submitLabel={text.resetPasscode}
      doneText={text.passcodeChanged}
      onSubmit={submit}
    >
      <NewSecretInput
        source="newPasscode"
        label={text.register.passcode}
        helperText={text.register.passcodeHint}
        owner={account.username}
        autoFocus
      />
      <ResetProofInput />
    </FormDialog>
  );
}
