import type { GatedFeature } from '@bingo-hall/shared/access';
import { useState, type ReactElement } from 'react';
import { RadioButtonGroupInput } from 'react-admin';
import { IS_LAPTOP, leaveForSignIn } from '../api';
import { ActionForm, OwnSecretInput, radioChoices } from '../forms';
import { useCatalogue } from '../i18n';
import { changePassword, useApi, usualDeployment } from '../providers';
import { Note } from '../ui';

interface PasscodeValues {
  readonly feature: GatedFeature | 'all';
  readonly newPasscode: string;
}

export function NewPasscodeForm(): ReactElement {
  const api = useApi();
  const texts = useCatalogue().settings;
  const [round, setRound] = useState(0);
  async function change({ feature, newPasscode }: PasscodeValues, key: string): Promise<void> {
    await api.changePasscode({
      body: { feature: feature === 'all' ? undefined : feature, newPasscode },
      key,
    });
    setRound(round + 1);
  }
  return (
    <ActionForm name="passcode" key={round} defaultValues={{ feature: 'all' }} onSubmit={change}>
      <RadioButtonGroupInput
        source="feature"
        label={texts.opens}
        choices={radioChoices(texts.features)}
        helperText={false}
      />
      <OwnSecretInput source="newPasscode" label={texts.newPasscode} />
    </ActionForm>
  );
}

export function NewPasswordForm(): ReactElement {
  const api = useApi();
  const texts = useCatalogue().settings;
  const [round, setRound] = useState(0);
  async function change({ newPassword }: { newPassword: string }): Promise<void> {
    const send = (): Promise<unknown> => api.changeOwnPassword({ body: { newPassword } });
    // An owner's own sign-in outlives the hall's password.
    if (IS_LAPTOP) await changePassword(usualDeployment(), newPassword, send).then(leaveForSignIn);
    else await send().then(() => setRound(round + 1));
  }
  return (
    <ActionForm name="hallPassword" key={round} warnsOnLeaving={false} onSubmit={change}>
      <Note sx={{ mb: 1.5 }}>{IS_LAPTOP ? texts.passwordNote : texts.passwordNoteForOwner}</Note>
      <OwnSecretInput source="newPassword" label={texts.newPassword} />
    </ActionForm>
  );
}
