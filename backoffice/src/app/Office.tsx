import { QueryClient } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { AdminContext, localStorageStore, type AuthProvider } from 'react-admin';
import { BrowserRouter } from 'react-router-dom';
import { createI18nProvider, storedLanguage } from '../i18n/i18n-provider';
import type { HallDataProvider } from '../providers/data-provider';
import { DARK_THEME, LIGHT_THEME } from './themes';

const i18nProvider = createI18nProvider();
// react-admin empties its store when a sign-in runs out, which would take an unsaved deck with it.
const store = { ...localStorageStore(), reset: () => undefined };
// The language may have been changed in the caller since this app last ran.
store.setItem('locale', storedLanguage());

// A failure is shown at once, with a retry button. Left to itself, a query would wait silently while offline.
const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

interface OfficeProps {
  readonly dataProvider: HallDataProvider;
  readonly authProvider?: AuthProvider;
  readonly children: ReactNode;
}

/** What the hall's app and the network's both stand on. */
export function Office({ children, ...providers }: OfficeProps): ReactElement {
  return (
    <BrowserRouter>
      <AdminContext
        {...{ ...providers, i18nProvider, store, queryClient }}
        theme={LIGHT_THEME}
        darkTheme={DARK_THEME}
      >
        {children}
      </AdminContext>
    </BrowserRouter>
  );
}
