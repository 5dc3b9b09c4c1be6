import type { GameFilter } from '@bingo-hall/shared/contract';
import { Chip } from '@mui/material';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { useTranslate } from '../i18n';

/** A shift's sheet and an outage lead to a list with the numbers of their games. */
export function NumbersChip(): ReactElement | null {
  const t = useTranslate();
  const list = useListContext();
  const { firstNumber: first, lastNumber: last, ...rest } = list.filterValues as GameFilter;
  if (!first && !last) return null;
  return (
    <div>
      <Chip
        label={t('games.numbers', { first: first ?? 1, last: last ?? '…' })}
        onDelete={() => list.setFilters(rest)}
      />
    </div>
  );
}
