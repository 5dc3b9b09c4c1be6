import { PATHS } from '@bingo-hall/shared/sites';
import { LANGUAGES } from '@bingo-hall/shared/words';
import ArrowBack from '@mui/icons-material/ArrowBack';
import LockOutlined from '@mui/icons-material/LockOutlined';
import { Box, Button, Typography } from '@mui/material';
import { Suspense, useEffect, type ReactElement, type ReactNode } from 'react';
import {
  AppBar,
  Layout,
  LoadingIndicator,
  Menu,
  ToggleThemeButton,
  useSetLocale,
} from 'react-admin';
import { useLocation } from 'react-router-dom';
import { CalendarSwitch } from '../calendar/CalendarSwitch';
import { COMMON } from '../i18n/common';
import { storeLanguage } from '../i18n/i18n-provider';
import { useLanguage, useText } from '../i18n/use-text';
import { session } from '../providers/session';
import { RESOURCES } from '../providers/sources';
import { LoadFailure, Loading } from '../ui/Fetched';
import { PANELS, type Panel } from './panels';
import { TEXT, type PanelName } from './text';

function LanguageSwitch(): ReactElement {
  const [language, setLocale] = [useLanguage(), useSetLocale()];
  const next = LANGUAGES[(LANGUAGES.indexOf(language) + 1) % LANGUAGES.length] ?? 'en';
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  function choose(): void {
    storeLanguage(next);
    setLocale(next);
  }
  return (
    <Button color="inherit" lang={next} onClick={choose}>
      {COMMON[next].languageName}
    </Button>
  );
}

function HallAppBar(): ReactElement {
  const { back } = useText(TEXT);
  const toolbar = (
    <>
      <Box sx={{ display: { xs: 'none', sm: 'block' } }}>
        <CalendarSwitch />
      </Box>
      <LanguageSwitch />
      <ToggleThemeButton />
      <LoadingIndicator />
    </>
  );
  return (
    <AppBar userMenu={false} toolbar={toolbar} alwaysOn elevation={0} enableColorOnDark>
      <Button
        color="inherit"
        href={PATHS.caller.setup}
        startIcon={<ArrowBack />}
        sx={{ flex: 'none' }}
      >
        {back}
      </Button>
      <Typography noWrap sx={{ flex: 1, mx: 1, fontWeight: 600 }}>
        {session().username}
      </Typography>
    </AppBar>
  );
}

// react-admin takes the dashboard for the current page wherever the address begins with its own.
const INACTIVE = {
  '&&&': { backgroundColor: 'transparent', color: 'text.secondary', fontWeight: 400 },
};

function HallMenu(): ReactElement {
  const { pathname } = useLocation();
  const { menu } = useText(TEXT);
  return (
    <Menu>
      {(Object.entries(PANELS) as [PanelName, Panel][]).map(([name, { icon: Icon, gate }]) => (
        <Menu.Item
          key={name}
          to={`/${RESOURCES[name]}`}
          leftIcon={<Icon />}
          sx={
            pathname.startsWith(`/${RESOURCES.dashboard}/`) && name === 'dashboard'
              ? INACTIVE
              : undefined
          }
          primaryText={menu[name]}
        >
          {menu[name]}
          {gate && <LockOutlined sx={{ ml: 0.5, fontSize: '0.8rem', verticalAlign: '-1px' }} />}
        </Menu.Item>
      ))}
    </Menu>
  );
}

function PageFailure({ error }: { readonly error: unknown }): ReactElement {
  return <LoadFailure error={error} retry={() => location.reload()} />;
}

export function HallLayout({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <Layout
      appBar={HallAppBar}
      appBarAlwaysOn
      menu={HallMenu}
      error={PageFailure}
      // Wide tables scroll inside their own frames instead of widening the page.
      sx={{ minWidth: 0, '& .RaLayout-content': { minWidth: 0, p: 0 } }}
    >
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </Layout>
  );
}
