import { Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { required, TextInput, useRefresh } from 'react-admin';
import { useText } from '../i18n/use-text';
import { leaveForSignIn, renewSession, session } from '../providers/session';
import { useHallData } from '../providers/use-api';
import { ActionForm } from '../ui/ActionForm';
import { TitledDialog } from '../ui/TitledDialog';
import { TEXT } from './text';

/** Asks for the hall's password on top of the page, so that its form is kept. */
export default function SignInAgain({ onDone }: { readonly onDone: () => void }): ReactElement {
  const [text, data, refresh] = [useText(TEXT), useHallData(), useRefresh()];
  const { username } = session();

  async function signIn({ password }: { password: string }): Promise<void> {
    renewSession((await data.call('login', { body: { username, password } })).token);
    onDone();
    refresh();
  }

  return (
    <TitledDialog title={text.signIn} maxWidth="xs">
      <Typography gutterBottom>{text.signInExpired(username)}</Typography>
      <ActionForm submitLabel={text.signIn} warnsOnLeaving={false} onSubmit={signIn}>
        <TextInput
          source="password"
          type="password"
          label={text.password}
          validate={required()}
          autoComplete="current-password"
          autoFocus
        />
      </ActionForm>
      <Button onClick={leaveForSignIn} sx={{ mt: 1 }}>
        {text.leave}
      </Button>
    </TitledDialog>
  );
}
