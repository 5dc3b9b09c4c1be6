import { useCallback, useMemo } from 'react';
import { reactRouterProvider, type RouterProvider } from 'react-admin';
import { flattenFilter, nestFilter } from './flat-params';

/**
 * react-admin keeps a list's state in the address. This spells it as plain parameters, which links
 * and bookmarks use.
 */
export const routerProvider: RouterProvider = {
  ...reactRouterProvider,

  useLocation() {
    const current = reactRouterProvider.useLocation();
    return useMemo(() => ({ ...current, search: nestFilter(current.search) }), [current]);
  },

  useNavigate() {
    const navigate = reactRouterProvider.useNavigate();
    return useCallback(
      (to, options) => {
        if (typeof to !== 'object' || to.pathname || !to.search) navigate(to, options);
        else
          navigate(
            { search: flattenFilter(to.search, location.search) },
            { ...options, replace: true },
          );
      },
      [navigate],
    );
  },
};
