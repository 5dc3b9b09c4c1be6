import KeyIcon from '@mui/icons-material/KeyOutlined';
import Logout from '@mui/icons-material/Logout';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { AppBar, LoadingIndicator, ToggleThemeButton } from 'react-admin';
import { IS_HALL } from '../api';
import { LanguageSwitch, OwnPasswordDialog } from '../auth';
import { CalendarSwitch } from '../calendar';
import { signOut, useCanUse, useHallName } from '../providers';
import { RowButton } from '../ui';
import { BackButton, ExitButton } from './BackButtons';

const NOT_ON_PHONES = { display: { xs: 'none', sm: 'block' } };

const toolbar = (
  <>
    <Box sx={NOT_ON_PHONES}>
      <CalendarSwitch />
    </Box>
    <LanguageSwitch />
    <ToggleThemeButton />
    {/* Its spinner has no name, and a page says in words that it is loading. */}
    <LoadingIndicator aria-hidden />
  </>
);

export function TopBar(): ReactElement {
  const canUse = useCanUse();
  return (
    <AppBar userMenu={false} toolbar={toolbar} alwaysOn elevation={0} enableColorOnDark>
      {IS_HALL && <BackButton />}
      <Typography noWrap sx={{ ml: { sm: 1 }, fontWeight: 600 }}>
        {useHallName()}
      </Typography>
      {!IS_HALL && (canUse('resetPasscode') || canUse('changePersonalPassword')) && (
        <RowButton
          icon={KeyIcon}
          label="accounts.ownPassword"
          dialog={<OwnPasswordDialog />}
          color="inherit"
        />
      )}
      {!IS_HALL && (
        <RowButton icon={Logout} label="signIn.signOut" onClick={() => signOut()} color="inherit" />
      )}
      <Box sx={{ flex: 1 }} />
      {IS_HALL && <ExitButton />}
    </AppBar>
  );
}
