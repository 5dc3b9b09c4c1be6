import type { Language } from '@bingo-hall/shared/words';
import { QueryClient } from '@tanstack/react-query';
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import {
  AdminContext,
  AdminUI,
  CustomRoutes,
  I18nContext,
  localStorageStore,
  Resource,
  useStore,
} from 'react-admin';
import { createBrowserRouter, Route, RouterProvider } from 'react-router-dom';
import { backends, CHOSEN_HALL, PORTAL } from '../api';
import { Gate, SignInGuard } from '../auth';
import { i18nProviderFor, loadCatalogue, storedLanguage } from '../i18n';
import { authProvider, dataProvider, routerProvider } from '../providers';
import { LeaveGuard } from '../ui';
import { AppLayout } from './AppLayout';
import { HOME, OwnHallsMonth, RESOURCES } from './resources';
import { DARK_THEME, LIGHT_THEME } from './themes';

// react-admin empties its store when a sign-in runs out, which would take an unsaved deck with it.
const store = { ...localStorageStore(), reset: () => undefined };
// The language may have been changed in the caller since this app last ran.
store.setItem('language', storedLanguage());

// A failure is shown at once, with a retry button. Left to itself, a query would wait silently while offline.
const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});
// What may be opened depends on what each backend offers.
backends.subscribe(() => void queryClient.invalidateQueries({ queryKey: ['auth', 'canAccess'] }));

/** react-admin's own change of locale mounts the page anew, which would empty a half-filled form. */
function InChosenLanguage({ children }: { readonly children: ReactNode }): ReactElement {
  const [chosen] = useStore<Language>('language', 'en');
  const [language, setLanguage] = useState(storedLanguage);
  useEffect(() => {
    let isChosen = true;
    // Without a network the page stays in the language that it has.
    loadCatalogue(chosen).then(
      () => isChosen && setLanguage(chosen),
      () => undefined,
    );
    return () => {
      isChosen = false;
    };
  }, [chosen]);
  const i18nProvider = useMemo(() => i18nProviderFor(language), [language]);
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return <I18nContext value={i18nProvider}>{children}</I18nContext>;
}

const admin = (
  <AdminContext
    {...{ dataProvider, authProvider, routerProvider, store, queryClient }}
    basename={PORTAL.root}
    theme={LIGHT_THEME}
    darkTheme={DARK_THEME}
  >
    <InChosenLanguage>
      <LeaveGuard>
        <SignInGuard>
          <AdminUI layout={AppLayout} dashboard={HOME.page} loginPage={false} disableTelemetry>
            {RESOURCES.map(({ name, label, icon, list: ListPage, show: ShowPage }) => (
              <Resource
                key={name}
                name={name}
                options={{ label }}
                list={
                  <Gate>
                    <ListPage />
                  </Gate>
                }
                show={
                  ShowPage && (
                    <Gate>
                      <ShowPage />
                    </Gate>
                  )
                }
                icon={icon}
              />
            ))}
            {/* react-admin shows nothing until it has one resource. */}
            {RESOURCES.length === 0 && <Resource name="own-halls" />}
            <CustomRoutes>
              {HOME.show && <Route path=":id/show" element={<HOME.show />} />}
              {RESOURCES.length === 0 && <Route path="month" element={<OwnHallsMonth />} />}
              {CHOSEN_HALL && <Route path="multiplierStats" element={<HOME.page />} />}
            </CustomRoutes>
          </AdminUI>
        </SignInGuard>
      </LeaveGuard>
    </InChosenLanguage>
  </AdminContext>
);

// Only a data router can hold back a navigation while the user is asked.
const path = CHOSEN_HALL ? '/:portal/:hall/*' : '/:portal/*';
const router = createBrowserRouter([{ path, element: admin }]);

export function App(): ReactElement {
  return <RouterProvider router={router} />;
}
