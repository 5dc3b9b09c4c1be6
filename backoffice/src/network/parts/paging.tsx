import { Box, Pagination } from '@mui/material';
import type { ReactElement } from 'react';
import type { SortPayload } from 'react-admin';
import { useText } from '../../i18n/use-text';
import type { Column } from '../../ui/columns';
import type { Sorting } from '../../ui/ColumnTable';
import { useAddress } from '../../ui/use-address';
import { Select } from './filters';
import { WORDS } from './text';

const ORDERS = ['DESC', 'ASC'] as const;

/** The sort is in the address. One that no column offers is the usual one. */
export function useSorting<Row>(columns: readonly Column<Row>[], usual: SortPayload): Sorting {
  const [params, change] = useAddress();
  const field = columns.find(({ sortBy }) => sortBy === params.get('sort'))?.sortBy;
  const order = ORDERS.find((each) => each === params.get('order'));
  return {
    ...(field && order ? { field, order } : usual),
    choose: (sort) => change({ sort: sort.field, order: sort.order }),
  };
}

export function usePage(): readonly [number, (page: number) => void] {
  const [params, change] = useAddress();
  const page = /^[1-9]\d{0,6}$/.exec(params.get('page') ?? '')?.[0] ?? 1;
  return [Number(page), (next) => change({ page: String(next) })];
}

interface PhoneSortProps<Row> {
  readonly columns: readonly Column<Row>[];
  readonly sorting: Sorting;
}

/** A phone's table has no headings to press. */
export function PhoneSort<Row>({ columns, sorting }: PhoneSortProps<Row>): ReactElement | null {
  const words = useText(WORDS);
  const options = columns.flatMap(({ sortBy, label, type }) => {
    const names = words.orders[type === 'text' || type === 'instant' ? type : 'figure'];
    return sortBy
      ? ORDERS.map((order) => [`${sortBy} ${order}`, `${label}: ${names[order]}`] as const)
      : [];
  });
  if (options.length === 0) return null;

  function choose(choice: string): void {
    const [field = '', order] = choice.split(' ');
    sorting.choose({ field, order: order === 'ASC' ? 'ASC' : 'DESC' });
  }
  return (
    <Box sx={{ display: { sm: 'none' }, px: 2, pb: 1 }}>
      <Select
        label={words.sortBy}
        value={`${sorting.field} ${sorting.order}`}
        options={options}
        onChange={choose}
      />
    </Box>
  );
}

export function Pages({ count }: { readonly count: number }): ReactElement | null {
  const [{ pages }, [page, setPage]] = [useText(WORDS), usePage()];
  if (count < 2) return null;
  return (
    <Pagination
      {...{ count, page }}
      siblingCount={0}
      aria-label={pages.nav}
      getItemAriaLabel={(type, number) =>
        type === 'previous' || type === 'next' ? pages[type] : `${pages.page} ${number ?? ''}`
      }
      onChange={(_, next) => setPage(next)}
    />
  );
}
