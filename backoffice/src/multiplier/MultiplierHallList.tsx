import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { List } from 'react-admin';
import type { Located } from '../api';
import { accountColumn, DEPLOYMENT_COLUMN, Filters, ListTable, useListMeta } from '../lists';
import type { Column } from '../lists';
import { addKnown } from '../numbers';
import { Figures, Page } from '../ui';
import { FIGURE_NAMES, multiplierFigure, type FigureName } from './MultiplierPage';

type HallStats = Located<AnswerOf<'allMultiplierStats'>['admins'][number]>;

const COLUMNS: Column<HallStats>[] = [
  { ...accountColumn((hall: HallStats) => hall), sortBy: 'username' },
  DEPLOYMENT_COLUMN,
  ...FIGURE_NAMES.map((name): Column<HallStats> => ({
    label: `multiplier.figures.${name}`,
    type: name === 'totalGames' ? 'number' : name.endsWith('Profit') ? 'profit' : 'money',
    value: name,
    sortBy: name,
    isSummed: name !== 'averageProfit',
  })),
];

function Totals(): ReactElement | null {
  const halls = useListMeta<HallStats, unknown>()?.all ?? [];
  if (halls.length === 0) return null;
  const sumOf = (name: FigureName): number | undefined => addKnown(halls.map((hall) => hall[name]));
  const average = (sumOf('totalProfit') ?? 0) / Math.max(1, sumOf('totalGames') ?? 0);
  return (
    <Figures
      figures={FIGURE_NAMES.map((name) =>
        multiplierFigure(name, name === 'averageProfit' ? average : sumOf(name)),
      )}
    />
  );
}

export default function MultiplierHallList(): ReactElement {
  return (
    <Page>
      <List sort={{ field: 'totalProfit', order: 'DESC' }}>
        <Filters hasRange />
        <Totals />
        <ListTable name="multiplierHalls" columns={COLUMNS} />
      </List>
    </Page>
  );
}
