import { Alert, Button, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useInfiniteGetList, type RaRecord, type SortPayload } from 'react-admin';
import { ExportButtons } from '../exports/ExportButtons';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import type { Filter } from '../providers/data-provider';
import { session } from '../providers/session';
import { hasMoney } from './columns';
import { ColumnTable, type ColumnTableProps } from './ColumnTable';
import { LoadFailure, Loading } from './Fetched';
import { countText } from './format';
import { ReportFoot, ReportFrame } from './ReportFrame';

const NEWEST_FIRST: SortPayload = { field: 'id', order: 'DESC' };

interface ReportProps<Row> extends Omit<ColumnTableProps<Row>, 'rows'> {
  readonly resource: string;
  readonly filter?: Filter;
  readonly sort?: SortPayload;
  readonly perPage?: number;
  /** What the rows are, in "Showing 20 out of 80 games". */
  readonly rowsName?: string;
  /** Names an export, where the label makes sense only on its page. */
  readonly fileName?: string;
  readonly emptyText?: string;
  readonly failureText?: string;
  readonly actions?: ReactNode;
}

/** A resource's rows as a table, with Load More and both exports. */
export function Report<Row extends RaRecord>(props: ReportProps<Row>): ReactElement {
  const { resource, label, columns, filter = {}, sort = NEWEST_FIRST, perPage = 40 } = props;
  const text = useText(COMMON);
  const list = useInfiniteGetList<Row>(resource, {
    filter,
    sort,
    pagination: { page: 1, perPage },
  });
  // A row added while the list is open shifts its pages, and would otherwise show twice.
  const rows = [
    ...new Map(list.data?.pages.flatMap(({ data }) => data).map((row) => [row.id, row])).values(),
  ];
  const showing = text.showing(
    countText(rows.length),
    countText(list.total ?? rows.length),
    props.rowsName ?? text.rows,
  );

  return (
    <ReportFrame
      label={label}
      actions={
        <>
          {props.actions}
          <ExportButtons
            {...{ resource, filter, sort, columns }}
            label={`${session().username} ${props.fileName ?? label}`}
            disabled={rows.length === 0}
          />
        </>
      }
    >
      {list.error && (
        <LoadFailure error={list.error} retry={list.refetch} text={props.failureText} />
      )}
      {list.isPending && <Loading />}
      {list.isSuccess && rows.length === 0 && (
        <Typography sx={{ p: 2, color: 'text.secondary' }}>
          {props.emptyText ?? text.nothingHere}
        </Typography>
      )}
      {rows.length > 0 && (
        <>
          {list.isRefetchError && <Alert severity="warning">{text.stale}</Alert>}
          <ColumnTable label={label} columns={columns} rows={rows} total={props.total} />
          <ReportFoot note={hasMoney(columns) ? `${showing} · ${text.inBirr}` : showing}>
            {list.hasNextPage && (
              <Button
                variant="outlined"
                loading={list.isFetchingNextPage}
                onClick={() => void list.fetchNextPage()}
              >
                {text.loadMore}
              </Button>
            )}
          </ReportFoot>
        </>
      )}
    </ReportFrame>
  );
}
