import type { GameFilter } from '@bingo-hall/shared/contract';
import type { MoneyTotal } from '@bingo-hall/shared/reports';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { useTranslate } from '../i18n';
import { ListTable, type ColumnSums, type ListTableProps } from '../lists';
import { moneyText } from '../numbers';
import { useApiQuery, useCanUse } from '../providers';
import type { Game, GameColumn } from './game-columns';

interface GameTableProps extends Pick<ListTableProps<Game>, 'name'> {
  readonly columns: readonly GameColumn[];
  /** The part of the filter that the list's route adds by itself. */
  readonly only?: GameFilter;
  /** This total is also given beside the title, since the row of totals is a long way down. */
  readonly headline?: MoneyTotal;
}

function WithServerSums({ only, headline, ...table }: GameTableProps): ReactElement {
  const t = useTranslate();
  const list = useListContext();
  const filter = JSON.stringify({ ...(list.filterValues as GameFilter), ...list.filter, ...only });
  const query = useApiQuery('gameTotals', { query: { filter } });
  const totals = query.isError ? undefined : query.data;
  const sums: ColumnSums = {};
  for (const { label, totalIn } of table.columns) {
    if (totalIn) sums[label] = totals && totalIn(totals);
  }
  const actions = headline && totals && (
    <Typography>
      {t(`reports.totals.${headline}`)}: <b>{moneyText(totals[headline])}</b>
    </Typography>
  );
  const retry = query.isError ? () => void query.refetch() : undefined;
  return <ListTable {...table} sums={sums} actions={actions} onRetrySums={retry} />;
}

/** A hall's games are too many to fetch for a total, so the server adds them up where it can. */
export function GameTable(props: GameTableProps): ReactElement {
  return useCanUse()('gameTotals') ? (
    <WithServerSums {...props} />
  ) : (
    <ListTable name={props.name} columns={props.columns} />
  );
}
