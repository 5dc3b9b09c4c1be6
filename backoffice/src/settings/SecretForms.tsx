import { GATED_FEATURES, type GatedFeature } from '@bingo-hall/shared/access';
import { Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { RadioButtonGroupInput, useNotify } from 'react-admin';
import { useText } from '../i18n/use-text';
import { leaveForSignIn, session } from '../providers/session';
import { useHallData } from '../providers/use-api';
import { UnknownOutcomeError } from '../providers/write-errors';
import { ActionForm } from '../ui/ActionForm';
import { OwnSecretInput } from '../ui/NewSecretInput';
import { Section } from '../ui/Sheet';
import { TEXT } from './text';

export function PasscodeForm(): ReactElement {
  const [text, data, notify] = [useText(TEXT), useHallData(), useNotify()];
  const [changes, setChanges] = useState(0);

  async function change(
    {
      feature,
      newPasscode,
    }: {
      feature: GatedFeature | 'all';
      newPasscode: string;
    },
    idempotencyKey: string,
  ): Promise<void> {
    await data.call('changePasscode', {
      body: { feature: feature === 'all' ? undefined : feature, newPasscode },
      idempotencyKey,
    });
    notify(text.passcodeChanged, { type: 'success' });
    setChanges(changes + 1);
  }

  const choices = (['all', ...GATED_FEATURES] as const).map((id) => ({
    id,
    name: text.features[id],
  }));
  return (
    <Section title={text.passcodes}>
      <ActionForm
        key={changes}
        defaultValues={{ feature: 'all' }}
        submitLabel={text.changePasscode}
        onSubmit={change}
      >
        <RadioButtonGroupInput
          source="feature"
          label={text.opens}
          choices={choices}
          helperText={false}
        />
        <OwnSecretInput source="newPasscode" label={text.newPasscode} />
      </ActionForm>
    </Section>
  );
}

export function PasswordForm(): ReactElement {
  const [text, data] = [useText(TEXT), useHallData()];

  async function change({ newPassword }: { newPassword: string }): Promise<void> {
    try {
      await data.call('changeOwnPassword', { body: { newPassword } });
    } catch (error) {
      if (!(error instanceof UnknownOutcomeError)) throw error;
      // The change revokes the token, so it cannot be repeated. A sign-in shows whether it was made.
      const body = { username: session().username, password: newPassword };
      await data.call('login', { body }).catch(() => Promise.reject(error));
    }
    leaveForSignIn();
  }

  return (
    <Section title={text.password}>
      <Typography variant="body2" gutterBottom sx={{ color: 'text.secondary' }}>
        {text.passwordNote}
      </Typography>
      <ActionForm submitLabel={text.changePassword} warnsOnLeaving={false} onSubmit={change}>
        <OwnSecretInput source="newPassword" label={text.newPassword} />
      </ActionForm>
    </Section>
  );
}
