import type { GameFilter } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { ListTable, type ColumnSums, type ListTableProps } from '../lists';
import { useApiQuery, useCanUse } from '../providers';
import type { Game, GameColumn } from './game-columns';

interface GameTableProps extends Pick<ListTableProps<Game>, 'name'> {
  readonly columns: readonly GameColumn[];
  /** The part of the filter that the list's route adds by itself. */
  readonly only?: GameFilter;
}

function WithServerSums({ only, ...table }: GameTableProps): ReactElement {
  const list = useListContext();
  const filter = JSON.stringify({ ...(list.filterValues as GameFilter), ...list.filter, ...only });
  const { data: totals, isError, refetch } = useApiQuery('gameTotals', { query: { filter } });
  const sums: ColumnSums = {};
  if (totals && !isError) {
    for (const { label, totalIn } of table.columns) if (totalIn) sums[label] = totalIn(totals);
  }
  return (
    <ListTable {...table} sums={sums} onRetrySums={isError ? () => void refetch() : undefined} />
  );
}

/** A hall's games are too many to fetch for a total, so the server adds them up where it can. */
export function GameTable(props: GameTableProps): ReactElement {
  return useCanUse()('gameTotals') ? (
    <WithServerSums {...props} />
  ) : (
    <ListTable name={props.name} columns={props.columns} />
  );
}
