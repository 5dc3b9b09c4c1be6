import { GATE_LIFE_MS, type GatedFeature } from '@bingo-hall/shared/access';
import { isLockout } from '@bingo-hall/shared/client';
import { PATHS } from '@bingo-hall/shared/sites';
import { Button, Paper, Typography } from '@mui/material';
import {
  useEffect,
  useState,
  useSyncExternalStore,
  type ReactElement,
  type ReactNode,
} from 'react';
import { required, TextInput, useNotify, useRefresh } from 'react-admin';
import { Link } from 'react-router-dom';
import { useText } from '../i18n/use-text';
import { gateToken, setGateToken, watchGates } from '../providers/gate-tokens';
import { session } from '../providers/session';
import { useHallData } from '../providers/use-api';
import { useIsBase } from '../providers/use-backends';
import { ActionForm } from '../ui/ActionForm';
import { Page } from '../ui/Page';
import { TitledDialog } from '../ui/TitledDialog';
import { TEXT } from './text';

const GRACE_AFTER_LEAVING_MS = 5000;

const closingTimers = new Map<string, ReturnType<typeof setTimeout>>();

function closeGateIn(delayMs: number, feature: GatedFeature, reason: 'left' | 'expired'): void {
  clearTimeout(closingTimers.get(`${feature} ${reason}`));
  closingTimers.set(
    `${feature} ${reason}`,
    setTimeout(() => setGateToken(feature, undefined), delayMs),
  );
}

function Prompt({ feature }: { readonly feature: GatedFeature }): ReactElement {
  const text = useText(TEXT);
  const [data, notify, refresh] = [useHallData(), useNotify(), useRefresh()];

  async function pass({
    username,
    passcode,
  }: {
    username: string;
    passcode: string;
  }): Promise<void> {
    try {
      setGateToken(
        feature,
        (await data.call('gate', { body: { feature, username, passcode } })).token,
      );
    } catch (error) {
      if (isLockout(error)) location.assign(PATHS.caller.blocked);
      throw error;
    }
    closeGateIn(GATE_LIFE_MS, feature, 'expired');
    notify(text.passed, { type: 'success' });
    refresh();
  }

  return (
    <ActionForm
      defaultValues={{ username: session().username }}
      submitLabel={text.unlock}
      warnsOnLeaving={false}
      onSubmit={pass}
    >
      <TextInput source="username" label={text.username} validate={required()} autoComplete="off" />
      {/* The cashier's browser must not offer to remember the owner's passcode. */}
      <TextInput
        source="passcode"
        type="password"
        label={useIsBase() ? text.password : text.passcode}
        validate={required()}
        autoComplete="one-time-code"
        autoFocus
      />
    </ActionForm>
  );
}

interface GateProps {
  readonly feature: GatedFeature;
  readonly title: string;
  readonly children: ReactNode;
}

/** Once opened, the panel stays mounted: a gate that runs out asks again on top of it, and no form is lost. */
export function Gate({ feature, title, children }: GateProps): ReactElement {
  const text = useText(TEXT);
  const isOpen = useSyncExternalStore(watchGates, () => gateToken(feature) !== undefined);
  const [wasOpened, setWasOpened] = useState(isOpen);
  if (isOpen && !wasOpened) setWasOpened(true);

  useEffect(() => {
    clearTimeout(closingTimers.get(`${feature} left`));
    return () => closeGateIn(GRACE_AFTER_LEAVING_MS, feature, 'left');
  }, [feature]);

  if (!wasOpened) {
    return (
      <Page title={title}>
        <Paper variant="outlined" sx={{ p: 2, maxWidth: 380 }}>
          <Typography variant="h2" gutterBottom>
            {text.title}
          </Typography>
          <Prompt feature={feature} />
        </Paper>
      </Page>
    );
  }
  return (
    <>
      {children}
      {!isOpen && (
        <TitledDialog title={text.title} maxWidth="xs">
          <Typography gutterBottom>{text.expired}</Typography>
          <Prompt feature={feature} />
          <Button component={Link} to={PATHS.backoffice.reports} sx={{ mt: 1 }}>
            {text.leave}
          </Button>
        </TitledDialog>
      )}
    </>
  );
}
