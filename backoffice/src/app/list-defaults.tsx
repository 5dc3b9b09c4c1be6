import type { ReactElement } from 'react';
import { useShowContext, type RaThemeOptions } from 'react-admin';
import { LoadFailure, Loading, Rows } from '../ui';

function ShowFailure(): ReactElement {
  return <LoadFailure {...useShowContext()} />;
}

const FLUSH = { '& :is(.RaList-main, .RaShow-main)': { minWidth: 0, mt: 0 }, mt: 0 };

/** A page draws its own title, exports and paging. A failure shows in place with a retry, not as a passing notice. */
const BARE = {
  title: false,
  actions: false,
  authLoading: false,
  component: Rows,
  sx: FLUSH,
} as const;
const onError = (): void => undefined;

const LIST = {
  ...BARE,
  empty: false,
  pagination: false,
  queryOptions: { onError },
  sort: { field: 'id', order: 'DESC' },
  // The address alone holds a list's state.
  storeKey: false,
} as const;

/** The defaults of every `List`, `InfiniteList` and `Show`. */
export const PAGE_DEFAULTS: RaThemeOptions['components'] = {
  RaList: { defaultProps: { ...LIST, perPage: 25 } },
  RaInfiniteList: { defaultProps: { ...LIST, perPage: 40 } },
  // The meta keeps a list's shorter row from standing in for the whole record.
  RaShow: {
    defaultProps: {
      ...BARE,
      loading: <Loading />,
      error: <ShowFailure />,
      queryOptions: { onError, meta: 'whole' },
    },
  },
};
