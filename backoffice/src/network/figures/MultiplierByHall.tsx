import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { useText } from '../../i18n/use-text';
import { TEXT } from '../../multiplier/text';
import type { Located } from '../../providers/records';
import { addKnown } from '../../ui/birr';
import type { Column } from '../../ui/columns';
import { Figures } from '../../ui/Figures';
import { countText, ifKnown, moneyText } from '../../ui/format';
import { Page } from '../../ui/Page';
import { RESOURCES } from '../desk';
import { useCommonColumns } from '../parts/columns';
import { useFilters } from '../parts/filters';
import { MergedReport } from '../parts/MergedReport';
import { WORDS } from '../parts/text';

type HallStats = Located<AnswerOf<'allMultiplierStats'>['admins'][number]>;

const TYPES = {
  totalGames: 'number',
  totalBettingAmount: 'money',
  totalPayoutToWinners: 'money',
  totalProfit: 'profit',
  averageProfit: 'profit',
} as const;
const NAMES = Object.keys(TYPES) as (keyof typeof TYPES)[];

function Totals({ halls }: { readonly halls: readonly HallStats[] }): ReactElement {
  const text = useText(TEXT);
  const sumOf = (name: keyof typeof TYPES): number | undefined =>
    addKnown(halls.map((hall) => hall[name]));
  const average = (sumOf('totalProfit') ?? 0) / Math.max(1, sumOf('totalGames') ?? 0);
  const figures = NAMES.map((name) => {
    const total = name === 'averageProfit' ? average : sumOf(name);
    const value = ifKnown(total, name === 'totalGames' ? countText : moneyText);
    return { label: text.figures[name], value, isLoss: Number(total) < 0 };
  });
  return <Figures figures={figures} />;
}

export default function MultiplierByHall(): ReactElement {
  const [text, words, column] = [useText(TEXT), useText(WORDS), useCommonColumns()];
  const [filter, controls] = useFilters({ hasRange: true });
  const figures = NAMES.map((name): Column<HallStats> => ({
    label: text.figures[name],
    type: TYPES[name],
    value: (hall: HallStats) => hall[name],
    sortBy: name,
    isSummed: name !== 'averageProfit',
  }));
  return (
    <Page title={words.menu.multiplier}>
      {controls}
      <MergedReport<HallStats>
        resource={RESOURCES.multiplier}
        label={text.gameStats}
        filter={filter}
        sort={{ field: 'totalProfit', order: 'DESC' }}
        emptyText={text.noSummary}
        overview={(halls) => <Totals halls={halls} />}
        columns={[
          { ...column.account((hall: HallStats) => hall), sortBy: 'username' },
          column.deployment,
          ...figures,
        ]}
      />
    </Page>
  );
}
