import { QueryClient } from '@tanstack/react-query';
import { lazy, type ReactElement } from 'react';
import { AdminContext, AdminUI, localStorageStore, Resource } from 'react-admin';
import { BrowserRouter } from 'react-router-dom';
import { createI18nProvider, storedLanguage } from '../i18n/i18n-provider';
import { useText } from '../i18n/use-text';
import { authProvider } from '../providers/auth-provider';
import { dataProvider } from '../providers/data-provider';
import { RESOURCES } from '../providers/sources';
import { HallLayout } from './HallLayout';
import { PANELS, type Panel } from './panels';
import { TEXT, type PanelName } from './text';
import { DARK_THEME, LIGHT_THEME } from './themes';

const Gate = lazy(async () => ({ default: (await import('../gates/Gate')).Gate }));
const MultiplierStats = lazy(() => import('../multiplier/MultiplierStats'));

const i18nProvider = createI18nProvider();
const store = localStorageStore();
// The language may have been changed in the caller since this app last ran.
store.setItem('locale', storedLanguage());

// A failure is shown at once, with a retry button. Left to itself, a query would wait silently while offline.
const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

function PanelPage({ name, panel }: { name: PanelName; panel: Panel }): ReactElement {
  const { menu } = useText(TEXT);
  const { list: List, gate } = panel;
  if (!gate) return <List />;
  return (
    <Gate key={gate} feature={gate} title={menu[name]}>
      <List />
    </Gate>
  );
}

export function App(): ReactElement {
  return (
    <BrowserRouter>
      <AdminContext
        {...{ dataProvider, authProvider, i18nProvider, store, queryClient }}
        theme={LIGHT_THEME}
        darkTheme={DARK_THEME}
      >
        <AdminUI layout={HallLayout} loginPage={false} requireAuth disableTelemetry>
          {(Object.entries(PANELS) as [PanelName, Panel][]).map(([name, panel]) => (
            <Resource
              key={name}
              name={RESOURCES[name]}
              list={<PanelPage name={name} panel={panel} />}
              show={panel.show}
            />
          ))}
          <Resource name={RESOURCES.multiplierStats} list={MultiplierStats} />
        </AdminUI>
      </AdminContext>
    </BrowserRouter>
  );
}
