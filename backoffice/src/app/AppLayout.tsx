import Lock from '@mui/icons-material/LockOutlined';
import { Chip, Divider } from '@mui/material';
import { Suspense, type ReactElement, type ReactNode } from 'react';
import { Layout, Menu, Sidebar, type SidebarProps } from 'react-admin';
import { areTakingsHidden, IS_HALL, IS_LAPTOP, PORTAL, useObserved } from '../api';
import { useAttentionCount } from '../attention/use-attention-count';
import { gateOfPage, SessionNotices } from '../auth';
import { useTranslate } from '../i18n';
import { useReportQuery } from '../lists/report-period';
import { useHasHadReserve } from '../providers';
import { DialogHost, LoadFailure, Loading, useIsPhone } from '../ui';
import { HOME, MENU, REPORTS, RESOURCES } from './resources';
import { TopBar } from './TopBar';

function AttentionCount(): ReactElement | null {
  const count = useAttentionCount();
  return count ? (
    <Chip component="span" label={count} size="small" color="warning" sx={{ ml: 1, height: 20 }} />
  ) : null;
}

/** A line stands before each group but the first, unless the group is empty. */
const MENU_GROUPS = { '&& hr': { my: 0.75 }, '& hr + hr, & hr:last-child': { display: 'none' } };

function AppMenu(): ReactElement {
  const t = useTranslate();
  useObserved(areTakingsHidden);
  const hasHadReserve = useHasHadReserve();
  const period = useReportQuery();
  const linkTo = (name: string, isReport: boolean): { pathname: string; search: string } => ({
    pathname: `${PORTAL.root}/${name}`,
    search: isReport && period ? `?${period}` : '',
  });
  return (
    <Menu sx={MENU_GROUPS}>
      <Menu.DashboardItem
        to={linkTo('', IS_HALL)}
        primaryText={HOME.label}
        leftIcon={<HOME.icon />}
      />
      {MENU.flatMap((group, index) => [
        index > 0 && <Divider key={index} />,
        ...group
          .filter(({ name }) => name !== 'reserve' || hasHadReserve)
          .map(({ name, label }) => (
            <Menu.ResourceItem key={name} name={name} to={linkTo(name, REPORTS.includes(name))}>
              {t(label)}
              {gateOfPage(name) && (
                <Lock sx={{ ml: 0.5, fontSize: '0.8rem', verticalAlign: '-1px' }} />
              )}
              {name === 'attention' && <AttentionCount />}
            </Menu.ResourceItem>
          )),
      ])}
    </Menu>
  );
}

/** Made anew when a phone is turned upright, or an invisible drawer is left over the page. */
function AppSidebar(props: SidebarProps): ReactElement | null {
  const isPhone = useIsPhone();
  return RESOURCES.length > 0 ? <Sidebar key={String(isPhone)} {...props} /> : null;
}

function PageFailure({ error }: { readonly error: unknown }): ReactElement {
  return <LoadFailure error={error} refetch={() => location.reload()} />;
}

const LAYOUT = {
  // Wide tables scroll inside their own frames instead of widening the page.
  minWidth: 0,
  '& .RaLayout-content': { minWidth: 0, p: 0 },
  ...(RESOURCES.length === 0 && { '& .RaAppBar-menuButton': { display: 'none' } }),
  // The bar grows with large text, and would cover the top of the page.
  '& .RaLayout-appFrame': {
    mt: { xs: 'max(56px, 1.5rem + 16px)', sm: 'max(48px, 1.5rem + 16px)' },
  },
};

export function AppLayout({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <DialogHost>
      <Layout
        appBar={TopBar}
        menu={AppMenu}
        sidebar={AppSidebar}
        error={PageFailure}
        appBarAlwaysOn
        sx={LAYOUT}
      >
        {!IS_LAPTOP && <SessionNotices />}
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </Layout>
    </DialogHost>
  );
}
