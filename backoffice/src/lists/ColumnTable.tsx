import { Box, styled, TableCell, TableContainer, TableFooter, TableRow } from '@mui/material';
import type { CSSObject, Theme } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import {
  DataTable,
  RecordContextProvider,
  useDataTableRenderContext,
  useDataTableSortContext,
  type RaRecord,
} from 'react-admin';
import { DayText, InstantText } from '../calendar';
import type { CellValue } from '../exports/sheet';
import { useTranslate, type Translate } from '../i18n';
import { countText, moneyText } from '../numbers';
import { TextLink } from '../ui';
import { sumColumns, type ColumnSums } from './column-sums';
import { cellValue, isNumeric, type Column } from './columns';

const MAX_PHONE_COLUMNS = 4;
/** Longer text may have been typed by someone, with no space to break at. */
const MAX_UNWRAPPED_LENGTH = 14;
const Unbroken = styled('span')({ whiteSpace: 'nowrap' });

/** A finger cannot hover, so nothing else would show that a cell leads somewhere. */
const UNDERLINED_FOR_TOUCH = {
  '@media (hover: none)': { '&, & time': { textDecoration: 'underline' } },
};

/** On a phone each row becomes a block of labelled figures, so that the money is not off the edge. */
const stackedOnPhones = (theme: Theme): CSSObject => ({
  [theme.breakpoints.down('sm')]: {
    thead: { display: 'none' },
    tr: {
      display: 'flex',
      flexWrap: 'wrap',
      padding: '6px 8px',
      borderTop: `1px solid ${theme.palette.divider}`,
    },
    '&&& td': {
      flex: '0 1 auto',
      minWidth: '33.3%',
      padding: '3px 8px',
      border: 0,
      textAlign: 'start',
    },
    '&&& td[data-type=instant], &&& td[data-type=day]': { minWidth: '66.6%' },
    'td:empty': { display: 'none' },
    'td[data-label]::before': {
      content: 'attr(data-label)',
      display: 'block',
      color: theme.palette.text.secondary,
      fontSize: '0.7rem',
      fontWeight: 400,
    },
  },
});

/** More columns than this fit a laptop's screen only when they stand closer, and their chips wrap. */
const MAX_ROOMY_COLUMNS = 10;
const crowded = (theme: Theme): CSSObject => ({
  [theme.breakpoints.up('sm')]: {
    '&& :is(td, th)': { paddingInline: '7px' },
    '.MuiChip-root': { height: 'auto', minHeight: 24, borderRadius: '12px' },
    '.MuiChip-label': { whiteSpace: 'normal', lineHeight: 1.15, paddingBlock: '2px' },
  },
});

function plainContent({ type }: Pick<Column<never>, 'type'>, value: CellValue): ReactNode {
  if (value === null || value === '') return null;
  if (typeof value === 'number') return type === 'number' ? countText(value) : moneyText(value);
  if (type === 'day') return <DayText day={value} />;
  if (type === 'instant') return <InstantText instant={value} />;
  if (value.length <= MAX_UNWRAPPED_LENGTH) return <Unbroken>{value}</Unbroken>;
  return <Box sx={{ minWidth: '6rem', maxWidth: '26rem', overflowWrap: 'anywhere' }}>{value}</Box>;
}

function cellContent<Item>(column: Column<Item>, item: Item, t: Translate): ReactNode {
  const content = column.render
    ? column.render(item, t)
    : plainContent(column, cellValue(column, item, t));
  if (content === null) return null;
  return (
    <TextLink to={column.link?.(item)} color="inherit" underline="hover" sx={UNDERLINED_FOR_TOUCH}>
      {content}
    </TextLink>
  );
}

function colourOf({ type }: Pick<Column<never>, 'type'>, value: CellValue): string {
  if (type === 'profit') return Number(value) < 0 ? 'error.main' : 'success.main';
  return value === 0 ? 'text.secondary' : 'text.primary';
}

function TableColumn<Item extends object>(props: {
  column: Column<Item>;
  isFirst: boolean;
}): ReactElement {
  const { column, isFirst } = props;
  const t = useTranslate();
  const part = useDataTableRenderContext();
  const sort = useDataTableSortContext();
  const label = t(column.label, column.labelArgs);
  if (part === 'footer' && !isNumeric(column))
    return <TableCell>{isFirst && t('common.total')}</TableCell>;

  const isSorted =
    part === 'header' && column.sortBy !== undefined && sort?.field === column.sortBy;
  return (
    <DataTable.Col<Item>
      source={column.sortBy}
      label={label}
      align={isNumeric(column) ? 'right' : 'left'}
      // A first press puts the largest figure, the newest date or the first name on top.
      sortByOrder={column.type ? 'DESC' : 'ASC'}
      sortDirection={isSorted && (sort.order === 'ASC' ? 'asc' : 'desc')}
      data-label={label}
      data-type={column.type}
      cellSx={(item) => ({ color: colourOf(column, cellValue(column, item, t)) })}
      render={(item) => cellContent(column, item, t)}
    />
  );
}

/** Shows the record around the table, which is the row of totals. */
function TotalsRow({ children }: { readonly children?: ReactNode }): ReactElement {
  return (
    <TableFooter>
      <TableRow>{children}</TableRow>
    </TableFooter>
  );
}

function SumsRow<Item>(props: {
  columns: readonly Column<Item>[];
  sums: ColumnSums;
}): ReactElement {
  const { columns, sums } = props;
  const t = useTranslate();
  return (
    <TotalsRow>
      {columns.map((column, index) => {
        const sum = sums[column.label];
        if (sum === undefined)
          return <TableCell key={column.label}>{index === 0 && t('common.total')}</TableCell>;
        return (
          <TableCell
            key={column.label}
            align="right"
            data-label={t(column.label, column.labelArgs)}
            sx={{ '&&': { color: colourOf(column, sum) } }}
          >
            {plainContent(column, sum)}
          </TableCell>
        );
      })}
    </TotalsRow>
  );
}

export interface ColumnTableProps<Item> {
  readonly label: string;
  readonly columns: readonly Column<Item>[];
  readonly rows: readonly Item[];
  /** A row whose figures go under the columns of numbers, with those columns' links. */
  readonly total?: Item;
  /** Without this or `total`, the rows are added up. */
  readonly sums?: ColumnSums;
  /** For a table of few columns that is still too wide for a phone. */
  readonly isWide?: boolean;
}

export function ColumnTable<Item extends object>(props: ColumnTableProps<Item>): ReactElement {
  const { label, columns, rows, total, isWide } = props;
  const t = useTranslate();
  const shown = columns.filter(({ only }) => only !== 'export');
  const sums = props.sums ?? sumColumns(shown, rows, t);
  const hasSums = shown.some((column) => sums[column.label] !== undefined);
  return (
    <TableContainer tabIndex={0} role="group" aria-label={label}>
      <RecordContextProvider value={total}>
        <DataTable
          aria-label={label}
          data={rows as unknown as RaRecord[]}
          isPending={false}
          rowClick={false}
          bulkActionButtons={false}
          foot={
            total ? TotalsRow : hasSums ? () => <SumsRow columns={shown} sums={sums} /> : undefined
          }
          sx={[
            (isWide === true || shown.length > MAX_PHONE_COLUMNS) && stackedOnPhones,
            shown.length > MAX_ROOMY_COLUMNS && crowded,
          ]}
        >
          {shown.map((column, index) => (
            <TableColumn key={column.label} column={column} isFirst={index === 0} />
          ))}
        </DataTable>
      </RecordContextProvider>
    </TableContainer>
  );
}
