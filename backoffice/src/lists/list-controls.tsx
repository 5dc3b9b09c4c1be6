import { Box, Button, TextField } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Pagination, useInfinitePaginationContext, useListContext } from 'react-admin';
import { NATIVE_SELECT, optionsOf } from '../forms';
import { useTranslate } from '../i18n';
import { countText } from '../numbers';
import { Note, Row } from '../ui';
import type { Column } from './columns';

/**
 * Inside an `InfiniteList` it offers Load More. A list of two deployments turns pages instead,
 * since one may come or go between them.
 */
export function ListFoot(props: {
  shown: number;
  rowsName?: string;
  notes: unknown[];
  children?: ReactNode;
}): ReactElement {
  const { shown, rowsName, notes } = props;
  const t = useTranslate();
  const list = useListContext();
  const { hasNextPage, fetchNextPage, isFetchingNextPage } = useInfinitePaginationContext();
  const { page, perPage, total = shown } = list;
  const isInfinite = 'fetchNextPage' in list;
  const first = (page - 1) * perPage;
  const showing = t('common.showing', {
    shown: isInfinite ? countText(shown) : `${countText(first + 1)}–${countText(first + shown)}`,
    total: countText(total),
    what: rowsName ?? t('common.rows'),
  });
  return (
    <Row sx={{ px: 2, py: 1 }}>
      <Note sx={{ flex: '1 1 auto' }}>{[showing, ...notes].filter(Boolean).join(' · ')}</Note>
      {props.children}
      {isInfinite && hasNextPage && (
        <Button
          variant="outlined"
          loading={isFetchingNextPage}
          onClick={() => void fetchNextPage()}
        >
          {t('common.loadMore')}
        </Button>
      )}
      {!isInfinite && total > perPage && (
        <Pagination rowsPerPageOptions={[]} sx={{ '& p': { display: 'none' } }} />
      )}
    </Row>
  );
}

/** A phone's table has no headings to press. */
export function PhoneSort<Item>({
  columns,
}: {
  columns: readonly Column<Item>[];
}): ReactElement | null {
  const t = useTranslate();
  const { sort, setSort } = useListContext();
  const choices: Record<string, string> = {};
  for (const { sortBy, label, type = 'text' } of columns) {
    const kind = type === 'text' || type === 'instant' ? type : 'figure';
    if (!sortBy) continue;
    for (const order of ['DESC', 'ASC'] as const)
      choices[`${sortBy} ${order}`] = `${t(label)}: ${t(`network.orders.${kind}.${order}`)}`;
  }
  if (Object.keys(choices).length === 0) return null;
  function choose(choice: string): void {
    const [field = '', order] = choice.split(' ');
    setSort({ field, order: order === 'ASC' ? 'ASC' : 'DESC' });
  }
  return (
    <Box sx={{ display: { sm: 'none' }, px: 2, pb: 1 }}>
      <TextField
        {...NATIVE_SELECT}
        label={t('network.sortBy')}
        value={`${sort.field} ${sort.order}`}
        onChange={({ target }) => choose(target.value)}
      >
        {optionsOf(choices)}
      </TextField>
    </Box>
  );
}
