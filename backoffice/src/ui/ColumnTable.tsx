import {
  Link,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableFooter,
  TableHead,
  TableRow,
  TableSortLabel,
} from '@mui/material';
import type { CSSObject, Theme } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { SortPayload } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { DayText, InstantText } from '../calendar/DayText';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { useIsBase } from '../providers/use-backends';
import type { Column } from './columns';
import { countText, moneyText } from './format';
import { wrapped } from './wrapped';

/** A finger cannot hover, so nothing else would show that a cell leads somewhere. */
const UNDERLINED_FOR_TOUCH = {
  '@media (hover: none)': { '&, & time': { textDecoration: 'underline' } },
};

export interface ColumnTableProps<Row> {
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
  /** Its figures go under the columns of numbers. */
  readonly total?: Row;
  /** For a table of few columns that is still too wide for a phone. */
  readonly isWide?: boolean;
}

export interface Sorting extends SortPayload {
  readonly choose: (sort: SortPayload) => void;
}

const MAX_PHONE_COLUMNS = 4;
/** Longer text may have been typed by someone, with no space to break at. */
const MAX_UNWRAPPED_LENGTH = 24;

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

const isNumeric = ({ type }: { type: string }): boolean =>
  ['money', 'profit', 'number'].includes(type);

function plainContent<Row>(column: Column<Row>, row: Row): ReactNode {
  const value = column.value(row);
  if (value === null || value === undefined) return null;
  if (typeof value === 'number')
    return column.type === 'number' ? countText(value) : moneyText(value);
  if (column.type === 'day') return <DayText day={value} />;
  if (column.type === 'instant') return <InstantText instant={value} />;
  return value.length > MAX_UNWRAPPED_LENGTH ? wrapped(value) : value;
}

function Cell<Row>({ column, row }: { column: Column<Row>; row: Row }): ReactElement {
  const content = column.render ? column.render(row) : plainContent(column, row);
  const value = column.value(row);
  const tone = Number(value) < 0 ? 'error.main' : 'success.main';
  const color = column.type === 'profit' ? tone : value === 0 ? 'text.secondary' : 'text.primary';
  const link = content === null ? undefined : column.link?.(row);
  return (
    <TableCell
      align={isNumeric(column) ? 'right' : 'left'}
      data-label={column.label}
      data-type={column.type}
      sx={{ color }}
    >
      {link ? (
        <Link
          component={RouterLink}
          to={link}
          color="inherit"
          underline="hover"
          sx={UNDERLINED_FOR_TOUCH}
        >
          {content}
        </Link>
      ) : (
        content
      )}
    </TableCell>
  );
}

function Heading<Row>({
  column,
  sorting,
}: {
  column: Column<Row>;
  sorting?: Sorting;
}): ReactElement {
  const { label, sortBy: field } = column;
  const align = isNumeric(column) ? 'right' : 'left';
  if (!sorting || !field) return <TableCell align={align}>{label}</TableCell>;

  const isActive = sorting.field === field;
  // A first press puts the largest figure, or the first name, on top.
  const isAscending = isActive ? sorting.order === 'ASC' : column.type === 'text';
  const direction = isAscending ? 'asc' : 'desc';
  const order = isAscending === isActive ? 'DESC' : 'ASC';
  return (
    <TableCell align={align} sortDirection={isActive && direction}>
      <TableSortLabel
        active={isActive}
        direction={direction}
        hideSortIcon
        onClick={() => sorting.choose({ field, order })}
        sx={{
          textDecoration: 'underline dotted',
          textUnderlineOffset: 3,
          '&:focus-visible': { outline: 'auto' },
        }}
      >
        {label}
      </TableSortLabel>
    </TableCell>
  );
}

export function ColumnTable<Row>({
  label,
  columns,
  rows,
  total,
  isWide,
  sorting,
}: ColumnTableProps<Row> & { readonly sorting?: Sorting }): ReactElement {
  const text = useText(COMMON);
  // The base API lacks many of our fields, and a column that it never fills is left out.
  const isBase = useIsBase();
  const isBlank = ({ only, value }: Column<Row>): boolean =>
    isBase && only !== 'screen' && rows.every((row) => (value(row) ?? '') === '');
  const shown = columns.filter((column) => column.only !== 'export' && !isBlank(column));
  const keyOf = (row: Row, index: number): string | number => (row as { id?: string }).id ?? index;
  return (
    <TableContainer tabIndex={0} role="group" aria-label={label}>
      <Table
        size="small"
        aria-label={label}
        sx={isWide || shown.length > MAX_PHONE_COLUMNS ? stackedOnPhones : undefined}
      >
        <TableHead>
          <TableRow>
            {shown.map((column) => (
              <Heading key={column.label} column={column} sorting={sorting} />
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row, index) => (
            <TableRow key={keyOf(row, index)} hover>
              {shown.map((column) => (
                <Cell key={column.label} column={column} row={row} />
              ))}
            </TableRow>
          ))}
        </TableBody>
        {total && (
          <TableFooter>
            <TableRow>
              {shown.map((column, index) =>
                isNumeric(column) ? (
                  <Cell key={column.label} column={column} row={total} />
                ) : (
                  <TableCell key={column.label}>{index === 0 && text.total}</TableCell>
                ),
              )}
            </TableRow>
          </TableFooter>
        )}
      </Table>
    </TableContainer>
  );
}
