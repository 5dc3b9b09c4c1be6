import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import type { Located } from '../api';
import type { Days } from '../calendar';
import { useTranslate } from '../i18n';
import { InnerList, ListTable, useDays, type Column } from '../lists';
import type { MultiplierPeriod } from '../providers';
import { DialogButton, TitledDialog, useDialog } from '../ui';
import { MultiplierDays, multiplierGamesLink, MultiplierPage } from './MultiplierPage';

const VIEWS = ['days', 'weeks', 'months'] as const;

type HallProfit = Located<AnswerOf<'multiplierProfits'>['adminsSummary'][number]>;

function periodColumns(view: 'weeks' | 'months'): Column<Located<MultiplierPeriod>>[] {
  const link = multiplierGamesLink;
  return [
    { label: `multiplier.period.${view}`, value: '_id', link },
    { label: 'multiplier.firstGame', type: 'day', value: 'startDate' },
    { label: 'multiplier.lastGame', type: 'day', value: 'endDate' },
    { label: 'common.games', type: 'number', value: 'games', isSummed: true, link },
    { label: 'common.profit', type: 'profit', value: 'profit', isSummed: true, link },
  ];
}

function PeriodsDialog({ view, days }: { view: (typeof VIEWS)[number]; days: Days }): ReactElement {
  const t = useTranslate();
  const show = useDialog();

  return (
    <TitledDialog title={t('multiplier.profitSummary')} maxWidth="md" onClose={() => show()}>
      {view === 'days' ? (
        <MultiplierDays days={days} />
      ) : (
        <InfiniteList resource={`multiplier-${view}`} filter={days} disableSyncWithLocation>
          <ListTable name={`multiplier-${view}`} columns={periodColumns(view)} />
        </InfiniteList>
      )}
    </TitledDialog>
  );
}

function ProfitByHall(): ReactElement {
  const days = useDays();
  const buttons = VIEWS.map((view) => (
    <DialogButton
      key={view}
      variant="text"
      size="small"
      label={`multiplier.periods.${view}`}
      dialog={<PeriodsDialog view={view} days={days} />}
    />
  ));
  const columns: Column<HallProfit>[] = [
    { label: 'multiplier.admin', value: 'adminUsername' },
    {
      label: 'multiplier.figures.totalProfit',
      type: 'profit',
      value: 'totalProfit',
      isSummed: true,
      link: () => multiplierGamesLink(days),
    },
    { label: 'multiplier.views', render: () => buttons, only: 'screen' },
  ];
  return (
    <InnerList resource="multiplier-halls">
      <ListTable name="multiplierProfit" columns={columns} />
    </InnerList>
  );
}

export default function MultiplierStats(): ReactElement {
  return (
    <MultiplierPage title={useTranslate()('multiplier.statsTitle')} summary={<ProfitByHall />} />
  );
}
