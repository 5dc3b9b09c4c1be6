import { PATHS } from '@bingo-hall/shared/sites';
import ArrowBack from '@mui/icons-material/ArrowBack';
import LockOutlined from '@mui/icons-material/LockOutlined';
import { Box, Button, Typography } from '@mui/material';
import { lazy, Suspense, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Menu } from 'react-admin';
import { useText } from '../i18n/use-text';
import { SIGN_IN_EXPIRED } from '../providers/auth-provider';
import { session } from '../providers/session';
import { RESOURCES } from '../providers/sources';
import { useHasAdditions } from '../providers/use-backends';
import { PANELS, type Panel } from './panels';
import { Shell, ShellBar, ShellMenuItem } from './shell';
import { TEXT, type PanelName } from './text';

const SignInAgain = lazy(() => import('../gates/SignInAgain'));

function HallAppBar(): ReactElement {
  const { back } = useText(TEXT);
  return (
    <ShellBar>
      <Button
        color="inherit"
        href={PATHS.caller.setup}
        startIcon={<ArrowBack />}
        aria-label={back}
        sx={{ flex: 'none', minWidth: 0 }}
      >
        <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' } }}>
          {back}
        </Box>
      </Button>
      <Typography noWrap sx={{ flex: 1, mx: { sm: 1 }, fontWeight: 600 }}>
        {session().username}
      </Typography>
    </ShellBar>
  );
}

function HallMenu(): ReactElement {
  const [{ menu }, hasAdditions] = [useText(TEXT), useHasAdditions()];
  const panels = (Object.entries(PANELS) as [PanelName, Panel][]).filter(
    ([, { isAddition }]) => hasAdditions || !isAddition,
  );
  return (
    <Menu>
      {panels.map(([name, { icon: Icon, gate }]) => (
        <ShellMenuItem key={name} resource={RESOURCES[name]} icon={<Icon />} label={menu[name]}>
          {gate && <LockOutlined sx={{ ml: 0.5, fontSize: '0.8rem', verticalAlign: '-1px' }} />}
        </ShellMenuItem>
      ))}
    </Menu>
  );
}

function SignInWatch(): ReactElement {
  const [isExpired, setIsExpired] = useState(false);
  useEffect(() => {
    const expire = (): void => setIsExpired(true);
    addEventListener(SIGN_IN_EXPIRED, expire);
    return () => removeEventListener(SIGN_IN_EXPIRED, expire);
  }, []);
  return <Suspense>{isExpired && <SignInAgain onDone={() => setIsExpired(false)} />}</Suspense>;
}

export function HallLayout({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <Shell appBar={HallAppBar} menu={HallMenu}>
      {children}
      <SignInWatch />
    </Shell>
  );
}
