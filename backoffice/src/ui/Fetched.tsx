import { hasStatus } from '@bingo-hall/shared/client';
import { Alert, Button, Typography } from '@mui/material';
import { useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { COMMON } from '../i18n/common';
import { useErrorText } from '../i18n/use-error-text';
import { useText } from '../i18n/use-text';

interface LoadFailureProps {
  readonly error: unknown;
  readonly retry: () => unknown;
  /** Says what failed, in place of the general words. */
  readonly text?: string;
}

export function LoadFailure({ error, retry, text }: LoadFailureProps): ReactElement {
  const common = useText(COMMON);
  const errorText = useErrorText();
  const queries = useQueryClient();

  // A dropped line fails the whole page, so one press mends the whole page.
  function retryAll(): void {
    void retry();
    void queries.refetchQueries(
      { type: 'active', predicate: ({ state }) => state.status === 'error' },
      { cancelRefetch: false },
    );
  }
  const action = (
    <Button color="inherit" size="small" onClick={retryAll} sx={{ whiteSpace: 'nowrap' }}>
      {common.retry}
    </Button>
  );
  return (
    <Alert severity="error" action={action}>
      {/* Trying later would not help against a refusal. */}
      {hasStatus(error, 403)
        ? errorText(error)
        : `${text ?? common.loadFailed} (${errorText(error)})`}
    </Alert>
  );
}

export function Loading(): ReactElement {
  return (
    <Typography role="status" sx={{ p: 2, color: 'text.secondary' }}>
      {useText(COMMON).loading}
    </Typography>
  );
}

interface FetchedProps<Data> {
  readonly query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch: () => unknown };
  readonly children: (data: Data) => ReactNode;
}

/** Shows figures only when they have come: a failure is words and a retry, never a zero. */
export function Fetched<Data>({ query, children }: FetchedProps<Data>): ReactNode {
  if (query.error) return <LoadFailure error={query.error} retry={query.refetch} />;
  return query.data === undefined ? <Loading /> : children(query.data);
}
