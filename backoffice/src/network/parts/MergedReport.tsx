import { Alert, Box, Typography } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useGetList, type RaRecord, type SortPayload } from 'react-admin';
import { ExportButtons } from '../../exports/ExportButtons';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import type { Filter } from '../../providers/data-provider';
import { hasMoney, type Column } from '../../ui/columns';
import { ColumnTable } from '../../ui/ColumnTable';
import { LoadFailure, Loading } from '../../ui/Fetched';
import { countText } from '../../ui/format';
import { ReportFoot, ReportFrame } from '../../ui/ReportFrame';
import type { ListMeta } from '../data/data-provider';
import { PartialNotice } from './deployments';
import { Pages, PhoneSort, usePage, useSorting } from './paging';
import { WORDS } from './text';

const NEWEST_FIRST: SortPayload = { field: 'id', order: 'DESC' };
export const IN_ORDER: SortPayload = { field: 'id', order: 'ASC' };

interface MergedReportProps<Row> {
  readonly resource: string;
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  readonly filter?: Filter;
  readonly sort?: SortPayload;
  readonly perPage?: number;
  readonly emptyText?: string;
  readonly failureText?: string;
  /** Totals or a chart of all the rows, for a list that is fetched whole. */
  readonly overview?: (all: readonly Row[]) => ReactNode;
}

/**
 * The rows of both deployments as one table. It turns pages rather than adding them, since a
 * deployment may come or go between one page and the next.
 */
export function MergedReport<Row extends RaRecord>(props: MergedReportProps<Row>): ReactElement {
  const { resource, label, columns, filter = {}, perPage = 25 } = props;
  const [common, words] = [useText(COMMON), useText(WORDS)];
  const [sorting, [page, setPage]] = [useSorting(columns, props.sort ?? NEWEST_FIRST), usePage()];
  const sort = { field: sorting.field, order: sorting.order };
  const list = useGetList<Row>(
    resource,
    { filter, sort, pagination: { page, perPage } },
    { placeholderData: keepPreviousData },
  );
  const { data: rows = [], total = 0 } = list;
  const meta = list.meta as ListMeta<Row> | undefined;

  const lastPage = Math.max(1, Math.ceil(total / perPage));
  const isPastTheEnd = list.isSuccess && !list.isFetching && page > lastPage;
  useEffect(() => {
    if (isPastTheEnd) setPage(lastPage);
  });

  const first = (page - 1) * perPage;
  const shown = `${countText(first + 1)}–${countText(first + rows.length)}`;
  const notes = [
    common.showing(shown, countText(total), common.rows),
    meta?.missing.length && words.partial,
    hasMoney(columns) && common.inBirr,
  ];
  const exports = (
    <ExportButtons {...{ resource, filter, sort, columns, label }} disabled={rows.length === 0} />
  );

  return (
    <>
      {!list.error && <PartialNotice missing={meta?.missing ?? []} />}
      {meta?.all?.[0] && props.overview?.(meta.all)}
      <ReportFrame label={label} actions={exports}>
        {list.error && (
          <LoadFailure error={list.error} retry={list.refetch} text={props.failureText} />
        )}
        {list.isPending && <Loading />}
        {list.isSuccess && total === 0 && (
          <Typography sx={{ p: 2, color: 'text.secondary' }}>
            {props.emptyText ?? words.noMatch}
          </Typography>
        )}
        {rows.length > 0 && (
          <Box
            aria-busy={list.isPlaceholderData}
            sx={{ opacity: list.isPlaceholderData ? 0.5 : 1 }}
          >
            {list.isRefetchError && <Alert severity="warning">{common.stale}</Alert>}
            <PhoneSort columns={columns} sorting={sorting} />
            <ColumnTable {...{ label, columns, rows, sorting }} />
            <ReportFoot note={notes.filter(Boolean).join(' · ')}>
              <Pages count={lastPage} />
            </ReportFoot>
          </Box>
        )}
      </ReportFrame>
    </>
  );
}
