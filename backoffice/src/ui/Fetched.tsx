import { hasStatus } from '@bingo-hall/shared/client';
import type { Deployment } from '@bingo-hall/shared/sites';
import { Alert } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useRefresh } from 'react-admin';
import { useSession } from '../api';
import { deploymentName, useTranslate } from '../i18n';
import { AlertButton } from './buttons';
import { Note } from './layout';
import { useErrorText } from './use-error-text';

interface LoadFailureProps {
  readonly error: unknown;
  readonly refetch: () => unknown;
  /** Says what failed, in place of the general words. */
  readonly text?: string;
}

export function LoadFailure({ error, refetch, text }: LoadFailureProps): ReactElement {
  const t = useTranslate();
  const reason = useErrorText()(error);
  const queries = useQueryClient();

  // A dropped line fails every query on the page, so one press repeats them all.
  function retryAll(): void {
    void refetch();
    void queries.refetchQueries(
      { type: 'active', predicate: ({ state }) => state.status === 'error' },
      { cancelRefetch: false },
    );
  }
  return (
    <Alert severity="error" action={<AlertButton label="common.retry" onClick={retryAll} />}>
      {/* Trying later would not help against a refusal. */}
      {hasStatus(error, 403) ? reason : `${text ?? t('common.loadFailed')} (${reason})`}
    </Alert>
  );
}

export function Loading(): ReactElement {
  return (
    <Note role="status" sx={{ p: 2 }}>
      {useTranslate()('common.loading')}
    </Note>
  );
}

interface FetchedProps<Data> {
  readonly query: { data: Data | undefined; error: unknown; refetch: () => unknown };
  /** What was fetched once stays through a later failure, since it holds a form. */
  readonly keepsContent?: boolean;
  readonly children: (data: Data) => ReactNode;
}

/** Shows figures only when they have come. A failure is words and a retry, never a zero. */
export function Fetched<Data>({ query, keepsContent, children }: FetchedProps<Data>): ReactElement {
  const { data, error } = query;
  return (
    <>
      {error ? <LoadFailure {...query} /> : data === undefined && <Loading />}
      {data !== undefined && (keepsContent || !error) && children(data)}
    </>
  );
}

interface FetchedForFormProps<Data> extends Pick<FetchedProps<Data>, 'children'> {
  readonly query: FetchedProps<Data>['query'] & { isFetchedAfterMount: boolean };
}

/** A form keeps its first values, so it must not begin with those of an earlier visit. */
export function FetchedForForm<Data>({ query, children }: FetchedForFormProps<Data>): ReactElement {
  const data = query.isFetchedAfterMount ? query.data : undefined;
  return (
    <Fetched query={{ ...query, data }} keepsContent>
      {children}
    </Fetched>
  );
}

/** A list or a total that lacks a deployment says so. */
export function PartialNotice(props: {
  readonly missing: readonly Deployment[];
}): ReactElement | null {
  const { missing } = props;
  const t = useTranslate();
  const refresh = useRefresh();
  // The top of the page tells of a missing sign-in or a block, where trying again would not help.
  const { signedInTo, blockedOn } = useSession();
  const silent = missing.filter((each) => signedInTo.includes(each) && !blockedOn.includes(each));
  if (silent.length === 0) return null;
  return (
    <Alert severity="warning" action={<AlertButton label="common.retry" onClick={refresh} />}>
      {t('network.isPartial', {
        deployments: silent.map((each) => deploymentName(each, t)).join(', '),
      })}
    </Alert>
  );
}
