import { hasStatus } from '@bingo-hall/shared/client';
import { DEPLOYMENTS } from '@bingo-hall/shared/sites';
import { Box, Button, CssBaseline, Paper, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { required, TextInput } from 'react-admin';
import { changeSession, IS_LAPTOP, PORTAL, useSession } from '../api';
import { ActionForm } from '../forms';
import { deploymentName, useTranslate } from '../i18n';
import { authProvider, signOut, type Credentials } from '../providers';
import { Page, TitledDialog, useErrorText, useToasts } from '../ui';
import { LanguageSwitch } from './LanguageSwitch';

function SignInForm({ username }: { readonly username: string | undefined }): ReactElement {
  const t = useTranslate();
  const errorText = useErrorText();
  const toasts = useToasts();
  const reasonOf = (error: unknown): string =>
    hasStatus(error, 401) ? t(`signIn.portals.${PORTAL.name}.refused`) : errorText(error);

  async function submit(typed: Credentials): Promise<void> {
    const { isAccepted, failures } = await authProvider.login({
      ...typed,
      username: username ?? typed.username,
    });
    const failed = DEPLOYMENTS.filter((deployment) => failures[deployment]);
    const reasons = new Set(failed.map((deployment) => reasonOf(failures[deployment])));
    const named = failed.map((each) => `${deploymentName(each, t)}: ${reasonOf(failures[each])}`);
    // A right password is refused by one deployment when its account is on the other, which is down.
    if (!isAccepted) throw new Error((reasons.size > 1 ? named : [...reasons]).join(' · '));
    named.forEach(toasts.warn);
  }
  return (
    <ActionForm name="signIn" warnsOnLeaving={false} onSubmit={submit}>
      {!username && (
        <TextInput
          source="username"
          label="signIn.username"
          validate={required()}
          autoComplete="username"
          autoFocus
          slotProps={{ htmlInput: { autoCapitalize: 'none' } }}
        />
      )}
      <TextInput
        source="password"
        type="password"
        label="signIn.password"
        validate={required()}
        autoComplete="current-password"
        autoFocus={Boolean(username)}
      />
    </ActionForm>
  );
}

function SignInPage({ title }: { readonly title: string }): ReactElement {
  const queryClient = useQueryClient();
  // Whoever signs in next must not see the figures of whoever left.
  useEffect(() => queryClient.clear(), [queryClient]);
  return (
    <Box component="main" sx={{ display: 'grid', placeItems: 'center', minHeight: '90vh', p: 2 }}>
      <CssBaseline enableColorScheme />
      <Paper variant="outlined" sx={{ width: '100%', maxWidth: 400, p: 1 }}>
        <Page title={title} actions={<LanguageSwitch />}>
          <SignInForm username={PORTAL.username} />
        </Page>
      </Paper>
    </Box>
  );
}

/** Once entered, the app stays mounted. A lock or an expiry asks again on top of it, so that no form is lost. */
export function SignInGuard({ children }: { readonly children: ReactNode }): ReactElement {
  const t = useTranslate();
  const title = t(`signIn.portals.${PORTAL.name}.title`);
  const { username, signedInTo, prompt } = useSession();
  const hasToken = signedInTo.length > 0;
  const [hasEntered, setHasEntered] = useState(hasToken);
  if (hasToken && !hasEntered) setHasEntered(true);
  if (!hasToken && !username && hasEntered) setHasEntered(false);
  if (!hasEntered) return <SignInPage title={title} />;

  const close = hasToken ? () => changeSession({ prompt: undefined }) : undefined;
  return (
    <>
      {children}
      {prompt && (
        <TitledDialog title={title} maxWidth="xs" isOpaque={!hasToken} onClose={close}>
          <Typography gutterBottom>{t(`signIn.prompts.${prompt}`, { name: username })}</Typography>
          <SignInForm username={username} />
          <Button onClick={() => signOut()} sx={{ mt: 1 }}>
            {t(IS_LAPTOP ? 'gate.leave' : 'signIn.signOut')}
          </Button>
        </TitledDialog>
      )}
    </>
  );
}
