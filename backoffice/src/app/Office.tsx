import type { Language } from '@bingo-hall/shared/words';
import { QueryClient } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import {
  AdminContext,
  I18nContext,
  localStorageStore,
  useStore,
  type AuthProvider,
} from 'react-admin';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { I18N_PROVIDERS, storedLanguage } from '../i18n/i18n-provider';
import type { HallDataProvider } from '../providers/data-provider';
import { LeaveGuard } from '../ui/LeaveGuard';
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

/** react-admin's own change of locale mounts the page anew, which would empty a half-filled form. */
function InLanguage({ children }: { readonly children: ReactNode }): ReactElement {
  const [language] = useStore<Language>('language', 'en');
  return <I18nContext.Provider value={I18N_PROVIDERS[language]}>{children}</I18nContext.Provider>;
}

interface OfficeProps {
  readonly dataProvider: HallDataProvider;
  readonly authProvider?: AuthProvider;
  readonly children: ReactNode;
}

/** What the hall's app and the network's both stand on. */
export function Office({ children, ...providers }: OfficeProps): ReactElement {
  const app = (
    <AdminContext
      {...{ ...providers, store, queryClient }}
      theme={LIGHT_THEME}
      darkTheme={DARK_THEME}
    >
      <InLanguage>
        <LeaveGuard>{children}</LeaveGuard>
      </InLanguage>
    </AdminContext>
  );
  // Only a data router can hold back a navigation while the user is asked.
  const [router] = useState(() => createBrowserRouter([{ path: '*', element: app }]));
  return <RouterProvider router={router} />;
}
