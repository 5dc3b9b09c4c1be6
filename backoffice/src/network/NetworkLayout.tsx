import { DEPLOYMENTS } from '@bingo-hall/shared/sites';
import Key from '@mui/icons-material/KeyOutlined';
import Logout from '@mui/icons-material/Logout';
import { Alert, Button, Chip, IconButton, Tooltip, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Menu } from 'react-admin';
import { Shell, ShellBar, ShellMenuItem } from '../app/shell';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { useHasAdditions } from '../providers/use-backends';
import { RESOURCES } from './desk';
import { OwnPasswordDialog } from './halls/secret-dialogs';
import { TEXT as HALLS_TEXT } from './halls/text';
import { PANELS } from './panels';
import { DialogHost, useDialog } from './parts/dialogs';
import { WORDS } from './parts/text';
import { useAttentionCount } from './requests/use-attention-count';
import { changeManager, useManager } from './sign-in/manager';
import { signOut } from './sign-in/sign-in';
import { TEXT } from './sign-in/text';

function OwnPasswordButton(): ReactElement | null {
  const [text, show] = [useText(HALLS_TEXT), useDialog()];
  if (!useHasAdditions()) return null;
  return (
    <Tooltip title={text.ownPassword}>
      <IconButton color="inherit" onClick={() => show(<OwnPasswordDialog />)}>
        <Key fontSize="small" />
      </IconButton>
    </Tooltip>
  );
}

function NetworkBar(): ReactElement {
  const [text, { username }] = [useText(TEXT), useManager()];
  return (
    <ShellBar>
      <Typography noWrap sx={{ ml: 1, fontWeight: 600 }}>
        {username}
      </Typography>
      <OwnPasswordButton />
      <Tooltip title={text.signOut}>
        <IconButton color="inherit" onClick={() => signOut()} sx={{ mr: 'auto' }}>
          <Logout fontSize="small" />
        </IconButton>
      </Tooltip>
    </ShellBar>
  );
}

function AttentionCount(): ReactElement | null {
  const total = useAttentionCount();
  if (!total) return null;
  return (
    <Chip component="span" label={total} size="small" color="warning" sx={{ ml: 1, height: 20 }} />
  );
}

function NetworkMenu(): ReactElement {
  const [{ menu }, hasAdditions] = [useText(WORDS), useHasAdditions()];
  const panels = PANELS.filter(([, { isAddition }]) => hasAdditions || !isAddition);
  return (
    <Menu>
      {panels.map(([name, { icon: Icon }]) => (
        <ShellMenuItem key={name} resource={RESOURCES[name]} icon={<Icon />} label={menu[name]}>
          {name === 'attention' && <AttentionCount />}
        </ShellMenuItem>
      ))}
    </Menu>
  );
}

function MissingSignIn(): ReactElement | null {
  const [text, common, { tokens, blocked, prompt }] = [
    useText(TEXT),
    useText(COMMON),
    useManager(),
  ];
  const lacking = DEPLOYMENTS.find((deployment) => !tokens[deployment] && !blocked[deployment]);
  if (!lacking || prompt) return null;
  const signIn = (
    <Button
      color="inherit"
      size="small"
      onClick={() => changeManager({ prompt: 'wanted' })}
      sx={{ whiteSpace: 'nowrap' }}
    >
      {text.signIn}
    </Button>
  );
  return (
    <Alert severity="info" square action={signIn} sx={{ displayPrint: 'none' }}>
      {text.notSignedIn(common.deployment(lacking))}
    </Alert>
  );
}

function BlockNotice(): ReactElement | null {
  const [text, common, { blocked }] = [useText(TEXT), useText(COMMON), useManager()];
  const names = DEPLOYMENTS.filter((deployment) => blocked[deployment]).map(common.deployment);
  if (names.length === 0) return null;
  return (
    <Alert severity="error" square sx={{ displayPrint: 'none' }}>
      {text.blockedOn(names.join(', '))}
    </Alert>
  );
}

export function NetworkLayout({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <DialogHost>
      <Shell appBar={NetworkBar} menu={NetworkMenu}>
        <BlockNotice />
        <MissingSignIn />
        {children}
      </Shell>
    </DialogHost>
  );
}
