import type { GatedFeature } from '@bingo-hall/shared/access';
import { Box, Button, Typography } from '@mui/material';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useRequireAccess, useResourceContext } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import {
  areTakingsHidden,
  gateOf,
  gateTokens,
  IS_LAPTOP,
  PORTAL,
  session,
  useObserved,
} from '../api';
import { ActionForm, LineInput, ProofInput } from '../forms';
import { useTranslate } from '../i18n';
import { authProvider, routeFor, useCanUse } from '../providers';
import { Page, Section, TitledDialog, useDialog } from '../ui';

export function gateOfPage(resource: string): GatedFeature | undefined {
  const route = routeFor(resource, 'list');
  return route && gateOf(route);
}

function PasscodeForm({ feature }: { readonly feature: GatedFeature }): ReactElement {
  const t = useTranslate();
  // A backend that cannot change passcodes has none, and takes the hall's password.
  const hasPasscodes = useCanUse()('changePasscode');
  return (
    <ActionForm<Record<'username' | 'passcode', string>>
      name="gate"
      defaultValues={{ username: session().username }}
      warnsOnLeaving={false}
      onSubmit={(typed) => authProvider.passGate({ ...typed, feature })}
    >
      <LineInput source="username" label="signIn.username" isRequired />
      <ProofInput
        source="passcode"
        label={t(hasPasscodes ? 'gate.passcode' : 'signIn.password')}
        autoFocus
      />
    </ActionForm>
  );
}

interface GateProps {
  readonly children: ReactNode;
}

/** Once opened, the page stays mounted. A gate that runs out asks again on top of it, so that no form is lost. */
function GatedPage({ feature, children }: GateProps & { feature: GatedFeature }): ReactElement {
  const t = useTranslate();
  const isOpen = useObserved(gateTokens)[feature] !== undefined;
  const [wasOpened, setWasOpened] = useState(isOpen);
  if (isOpen && !wasOpened) setWasOpened(true);
  useEffect(() => authProvider.holdGate(feature), [feature]);

  if (!wasOpened) {
    return (
      <Page>
        <Box sx={{ maxWidth: 414 }}>
          <Section title={t('gate.title')}>
            <PasscodeForm feature={feature} />
          </Section>
        </Box>
      </Page>
    );
  }
  return (
    <>
      {children}
      {!isOpen && (
        <TitledDialog title={t('gate.title')} maxWidth="xs">
          <Typography gutterBottom>{t('gate.expired')}</Typography>
          <PasscodeForm feature={feature} />
          <Button component={RouterLink} to={PORTAL.root} sx={{ mt: 1 }}>
            {t('gate.leave')}
          </Button>
        </TitledDialog>
      )}
    </>
  );
}

/** Turns away whoever may not open the surrounding resource, and asks for the owner's passcode where it is needed. */
export function Gate({ children, ...page }: GateProps & { readonly resource?: string }): ReactNode {
  const resource = useResourceContext(page) ?? '';
  useRequireAccess({ resource, action: 'list' });
  useObserved(areTakingsHidden);
  const feature = gateOfPage(resource);
  if (!feature) return children;
  return (
    <GatedPage key={feature} feature={feature}>
      {children}
    </GatedPage>
  );
}

/** For a dialog that is the owner's, on a page that is not. On a hall's laptop it asks for the passcode first. */
export function OwnersDialog({ children }: GateProps): ReactNode {
  const t = useTranslate();
  const show = useDialog();
  const isOpen = useObserved(gateTokens).settings !== undefined;
  // A page that is gated itself keeps the gate open, and closing the dialog must not end that.
  useEffect(() => (areTakingsHidden.get() ? undefined : authProvider.holdGate('settings')), []);
  if (isOpen || !IS_LAPTOP) return children;
  return (
    <TitledDialog title={t('gate.title')} maxWidth="xs" onClose={() => show()}>
      <PasscodeForm feature="settings" />
    </TitledDialog>
  );
}
