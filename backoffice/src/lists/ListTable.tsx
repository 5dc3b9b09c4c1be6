import { Alert, Box, Button, Paper, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useListContext, type RaRecord } from 'react-admin';
import { IS_HALL } from '../api';
import { useTexts, useTranslate, type TableName } from '../i18n';
import type { Filter } from '../providers';
import { LoadFailure, Loading, Note, PartialNotice, Row } from '../ui';
import { sumColumns } from './column-sums';
import { cellValue, isMoney, type Column } from './columns';
import { ColumnTable, type ColumnTableProps } from './ColumnTable';
import { ExportButtons } from './ExportButtons';
import { ListFoot, PhoneSort } from './list-controls';
import { useListMeta } from './list-state';
import { useEveryRow } from './use-every-row';

export interface ListTableProps<Item> extends Omit<ColumnTableProps<Item>, 'rows' | 'label'> {
  /**
   * Its texts are in the catalogue under `tables`: a `title`, and optionally what its `rows` are, the name of
   * its `file`, and what to say when it is `empty`, when it has `none` at all, or when loading `failed`.
   */
  readonly name: TableName;
  readonly actions?: ReactNode;
  /** Fetches `sums` again, after a failure to get them. */
  readonly onRetrySums?: () => void;
}

/** The rows of the surrounding `List` or `InfiniteList`, with their exports and their paging. */
export function ListTable<Item extends RaRecord>(props: ListTableProps<Item>): ReactElement {
  const t = useTranslate();
  const { columns } = props;
  const text = useTexts(`tables.${props.name}`);
  const label = t(`tables.${props.name}.title`);
  const list = useListContext<Item>();
  const { data = [], error, refetch, isPending, isPlaceholderData } = list;
  const { missing = [], isSparse } = useListMeta() ?? {};
  // A row that is added while the list is open shifts its pages, and would otherwise show twice.
  const rows = [...new Map(data.map((row) => [row.id, row])).values()];
  const isFilled = (column: Column<Item>): boolean =>
    rows.some((row) =>
      column.value ? (cellValue(column, row, t) ?? '') !== '' : Boolean(column.render?.(row, t)),
    );
  const isFiltered = Object.keys(list.filterValues as Filter).length > 0;
  const emptyText =
    (isFiltered ? undefined : text('none')) ??
    text('empty') ??
    t(IS_HALL ? 'common.nothingHere' : 'network.noMatch');
  // A column that `sums` does not name is added up from its rows.
  const summed = columns.filter(
    ({ isSummed, only, label }) => isSummed && only !== 'export' && !(label in (props.sums ?? {})),
  );
  const everyRow = useEveryRow(rows, summed.length > 0 && !props.total);
  const sums = { ...sumColumns(summed, everyRow.rows ?? [], t), ...props.sums };
  const hasTotal =
    props.total !== undefined || columns.some(({ label }) => sums[label] !== undefined);
  const addUp = props.onRetrySums ?? everyRow.ask;
  const notes = [
    hasTotal && rows.length < (list.total ?? 0) && t('common.totalOfAll'),
    (props.onRetrySums ?? everyRow.hasFailed) && t('common.totalFailed'),
    missing.length > 0 && t('network.partial'),
    columns.some(isMoney) && t('common.inBirr'),
  ];

  return (
    <>
      {!error && <PartialNotice missing={missing} />}
      <Paper component="section" aria-label={label} variant="outlined" sx={{ minWidth: 0 }}>
        <Row sx={{ px: 2, py: 1 }}>
          <Typography variant="h2" sx={{ flex: '1 1 auto' }}>
            {label}
          </Typography>
          {props.actions}
          <ExportButtons columns={columns} name={text('file') ?? label} />
        </Row>
        {error && <LoadFailure error={error} refetch={refetch} text={text('failed')} />}
        {isPending && <Loading />}
        {!isPending && !error && rows.length === 0 && <Note sx={{ p: 2 }}>{emptyText}</Note>}
        {rows.length > 0 && (
          <Box aria-busy={isPlaceholderData} sx={{ opacity: isPlaceholderData ? 0.5 : 1 }}>
            {error && <Alert severity="warning">{t('common.stale')}</Alert>}
            <PhoneSort columns={columns} />
            <ColumnTable
              {...props}
              label={label}
              rows={rows}
              sums={sums}
              columns={columns.filter(
                (column) => !(isSparse || column.isOptional) || isFilled(column),
              )}
            />
            <ListFoot shown={rows.length} rowsName={text('rows')} notes={notes}>
              {(addUp ?? everyRow.isFetching) && (
                <Button size="small" loading={everyRow.isFetching} onClick={addUp}>
                  {t('common.addUpAll')}
                </Button>
              )}
            </ListFoot>
          </Box>
        )}
      </Paper>
    </>
  );
}
