import { LANGUAGES } from '@bingo-hall/shared/words';
import { Box, Button, useMediaQuery, type Theme } from '@mui/material';
import { Suspense, useEffect, type ReactElement, type ReactNode } from 'react';
import {
  AppBar,
  Layout,
  LoadingIndicator,
  Menu,
  Sidebar,
  ToggleThemeButton,
  useStoreContext,
  type LayoutProps,
  type SidebarProps,
} from 'react-admin';
import { useLocation } from 'react-router-dom';
import { CalendarSwitch } from '../calendar/CalendarSwitch';
import { COMMON } from '../i18n/common';
import { storeLanguage } from '../i18n/i18n-provider';
import { useLanguage } from '../i18n/use-text';
import { LoadFailure, Loading } from '../ui/Fetched';

export function LanguageSwitch(): ReactElement {
  const [language, store] = [useLanguage(), useStoreContext()];
  const next = LANGUAGES[(LANGUAGES.indexOf(language) + 1) % LANGUAGES.length] ?? 'en';
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  function choose(): void {
    storeLanguage(next);
    store.setItem('language', next);
  }
  return (
    <Button color="inherit" lang={next} onClick={choose}>
      {COMMON[next].languageName}
    </Button>
  );
}

export function ShellBar({ children }: { readonly children: ReactNode }): ReactElement {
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
      {children}
    </AppBar>
  );
}

// react-admin takes the first page for the current one wherever the address begins with its own.
const INACTIVE = {
  '&&&': { backgroundColor: 'transparent', color: 'text.secondary', fontWeight: 400 },
};

interface ShellMenuItemProps {
  readonly resource: string;
  readonly icon: ReactElement;
  readonly label: string;
  /** Follows the label. */
  readonly children?: ReactNode;
}

export function ShellMenuItem(props: ShellMenuItemProps): ReactElement {
  const { resource, icon, label, children } = props;
  const isAbove = useLocation().pathname.startsWith(`/${resource}/`) && !resource.includes('/');
  return (
    <Menu.Item
      to={`/${resource}`}
      leftIcon={icon}
      sx={isAbove ? INACTIVE : undefined}
      primaryText={label}
    >
      {label}
      {children}
    </Menu.Item>
  );
}

function PageFailure({ error }: { readonly error: unknown }): ReactElement {
  return <LoadFailure error={error} retry={() => location.reload()} />;
}

/** Made anew when a phone is turned upright, or an invisible drawer is left over the page. */
function ShellSidebar(props: SidebarProps): ReactElement {
  const isPhone = useMediaQuery((theme: Theme) => theme.breakpoints.down('sm'), { noSsr: true });
  return <Sidebar key={String(isPhone)} {...props} />;
}

/** The bar grows with large text, and would cover the top of the page. */
const APP_BAR_HEIGHT = { xs: 'max(56px, 1.5rem + 16px)', sm: 'max(48px, 1.5rem + 16px)' };

type ShellProps = Pick<LayoutProps, 'appBar' | 'menu' | 'children'>;

export function Shell({ children, ...parts }: ShellProps): ReactElement {
  return (
    <Layout
      {...parts}
      appBarAlwaysOn
      sidebar={ShellSidebar}
      error={PageFailure}
      // Wide tables scroll inside their own frames instead of widening the page.
      sx={{
        minWidth: 0,
        '& .RaLayout-content': { minWidth: 0, p: 0 },
        '& .RaLayout-appFrame': { mt: APP_BAR_HEIGHT },
      }}
    >
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </Layout>
  );
}
