import { hasStatus } from '@bingo-hall/shared/client';
import { DEPLOYMENTS } from '@bingo-hall/shared/sites';
import { Box, Button, CssBaseline, Paper, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { required, TextInput, useNotify, useRefresh } from 'react-admin';
import { LanguageSwitch } from '../../app/shell';
import { COMMON } from '../../i18n/common';
import { useErrorText } from '../../i18n/use-error-text';
import { useText } from '../../i18n/use-text';
import { ActionForm } from '../../ui/ActionForm';
import { Page } from '../../ui/Page';
import { TitledDialog } from '../../ui/TitledDialog';
import { DESK } from '../desk';
import { changeManager, signedInTo, useManager } from './manager';
import { signIn, signOut, type Credentials } from './sign-in';
import { TEXT } from './text';

function SignInForm({ username }: { readonly username: string | undefined }): ReactElement {
  const [text, common, errorText] = [useText(TEXT), useText(COMMON), useErrorText()];
  const [notify, refresh] = [useNotify(), useRefresh()];
  const { refused } = text.desks[DESK.name];
  const reasonOf = (error: unknown): string => (hasStatus(error, 401) ? refused : errorText(error));

  async function submit(typed: Credentials): Promise<void> {
    const credentials = { ...typed, username: username ?? typed.username };
    const { isAccepted, failures } = await signIn(credentials);
    const failed = DEPLOYMENTS.filter((deployment) => failures[deployment]);
    const reasons = new Set(failed.map((deployment) => reasonOf(failures[deployment])));
    const named = failed.map((each) => `${common.deployment(each)}: ${reasonOf(failures[each])}`);
    // A right password is refused by one deployment when its account is on the other, which is down.
    if (!isAccepted) throw new Error((reasons.size > 1 ? named : [...reasons]).join(' · '));
    for (const reason of named) notify(reason, { type: 'warning' });
    refresh();
  }

  return (
    <ActionForm submitLabel={text.submit} warnsOnLeaving={false} onSubmit={submit}>
      {!username && (
        <TextInput
          source="username"
          label={text.username}
          validate={required()}
          autoComplete="username"
          autoFocus
          slotProps={{ htmlInput: { autoCapitalize: 'none' } }}
        />
      )}
      <TextInput
        source="password"
        type="password"
        label={text.password}
        validate={required()}
        autoComplete="current-password"
        autoFocus={Boolean(username)}
      />
    </ActionForm>
  );
}

function SignInPage(): ReactElement {
  const queryClient = useQueryClient();
  // Whoever signs in next must not see the figures of whoever left.
  useEffect(() => queryClient.clear(), [queryClient]);
  return (
    <Box component="main" sx={{ display: 'grid', placeItems: 'center', minHeight: '90vh', p: 2 }}>
      <CssBaseline enableColorScheme />
      <Paper variant="outlined" sx={{ width: '100%', maxWidth: 400, p: 1 }}>
        <Page title={useText(TEXT).desks[DESK.name].title} actions={<LanguageSwitch />}>
          <SignInForm username={DESK.username} />
        </Page>
      </Paper>
    </Box>
  );
}

/** Once entered, the app stays mounted: a lock or an expiry asks again on top of it, and no form is lost. */
export function Door({ children }: { readonly children: ReactNode }): ReactElement {
  const [text, manager] = [useText(TEXT), useManager()];
  const hasToken = manager.username !== '' && signedInTo(manager).length > 0;
  const [hasEntered, setHasEntered] = useState(hasToken);
  if (hasToken && !hasEntered) setHasEntered(true);
  if (!manager.username && hasEntered) setHasEntered(false);

  if (!hasEntered) return <SignInPage />;
  return (
    <>
      {children}
      {manager.prompt && (
        <TitledDialog
          title={text.desks[DESK.name].title}
          maxWidth="xs"
          isOpaque={!hasToken}
          onClose={hasToken ? () => changeManager({ prompt: undefined }) : undefined}
        >
          <Typography gutterBottom>{text.prompts[manager.prompt](manager.username)}</Typography>
          <SignInForm username={manager.username} />
          <Button onClick={() => signOut()} sx={{ mt: 1 }}>
            {text.signOut}
          </Button>
        </TitledDialog>
      )}
    </>
  );
}
