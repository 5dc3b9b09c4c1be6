import { PATHS } from '@bingo-hall/shared/sites';
import ArrowBack from '@mui/icons-material/ArrowBack';
import KeyIcon from '@mui/icons-material/KeyOutlined';
import Logout from '@mui/icons-material/Logout';
import { Box, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { AppBar, LoadingIndicator, ToggleThemeButton } from 'react-admin';
import { IS_HALL, IS_LAPTOP, PORTAL } from '../api';
import { LanguageSwitch, OwnPasswordDialog } from '../auth';
import { CalendarSwitch } from '../calendar';
import { useTranslate } from '../i18n';
import { signOut, useCanUse, useHallName } from '../providers';
import { RowButton } from '../ui';

const NOT_ON_PHONES = { display: { xs: 'none', sm: 'block' } };

const toolbar = (
  <>
    <Box sx={NOT_ON_PHONES}>
      <CalendarSwitch />
    </Box>
    <LanguageSwitch />
    <ToggleThemeButton />
    <LoadingIndicator />
  </>
);

export function TopBar(): ReactElement {
  const t = useTranslate();
  const canUse = useCanUse();
  const backLabel = t(IS_LAPTOP ? 'menu.back' : 'ownHalls.title');
  return (
    <AppBar userMenu={false} toolbar={toolbar} alwaysOn elevation={0} enableColorOnDark>
      {IS_HALL && (
        <Button
          color="inherit"
          href={IS_LAPTOP ? PATHS.caller.setup : PORTAL.home}
          startIcon={<ArrowBack />}
          aria-label={backLabel}
          sx={{ flex: 'none', minWidth: 0 }}
        >
          <Box component="span" sx={NOT_ON_PHONES}>
            {backLabel}
          </Box>
        </Button>
      )}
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
    </AppBar>
  );
}
