import type { AnswerOf } from '@bingo-hall/shared/contract';
import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import type { ProfitPeriod } from '../providers/profit-periods';
import type { Located } from '../providers/records';
import { RESOURCES } from '../providers/sources';
import { Report } from '../ui/Report';
import { TitledDialog } from '../ui/TitledDialog';
import type { Range } from '../ui/use-range';
import { MultiplierDays, multiplierGamesLink, MultiplierPage } from './parts';
import { TEXT } from './text';

const VIEWS = ['days', 'weeks', 'months'] as const;
type View = (typeof VIEWS)[number];
type Hall = Located<AnswerOf<'multiplierProfits'>['adminsSummary'][number]>;

function Periods({ view, range }: { view: 'weeks' | 'months'; range: Range }): ReactElement {
  const [text, common] = [useText(TEXT), useText(COMMON)];
  return (
    <Report<Located<ProfitPeriod>>
      resource={view === 'weeks' ? RESOURCES.multiplierWeeks : RESOURCES.multiplierMonths}
      label={text.periods[view]}
      filter={range}
      columns={[
        {
          label: text.period[view],
          type: 'text',
          value: ({ _id }) => _id,
          link: multiplierGamesLink,
        },
        { label: text.firstGame, type: 'day', value: ({ startDate }) => startDate },
        { label: text.lastGame, type: 'day', value: ({ endDate }) => endDate },
        {
          label: common.games,
          type: 'number',
          value: ({ games }) => games,
          isSummed: true,
          link: multiplierGamesLink,
        },
        {
          label: common.profit,
          type: 'profit',
          value: ({ profit }) => profit,
          isSummed: true,
          link: multiplierGamesLink,
        },
      ]}
    />
  );
}

function ProfitByHall({ range }: { range: Range }): ReactElement {
  const text = useText(TEXT);
  const [view, setView] = useState<View>();
  const buttons = VIEWS.map((each) => (
    <Button key={each} size="small" onClick={() => setView(each)}>
      {text.periods[each]}
    </Button>
  ));

  return (
    <>
      <Report<Hall>
        resource={RESOURCES.multiplierStats}
        label={text.profitSummary}
        filter={range}
        emptyText={text.noSummary}
        columns={[
          { label: text.admin, type: 'text', value: (hall) => hall.adminUsername },
          {
            label: text.figures.totalProfit,
            type: 'profit',
            value: (hall) => hall.totalProfit,
            link: () => multiplierGamesLink(range),
          },
          {
            label: text.views,
            type: 'text',
            value: () => '',
            render: () => buttons,
            only: 'screen',
          },
        ]}
      />
      {view && (
        <TitledDialog title={text.profitSummary} maxWidth="md" onClose={() => setView(undefined)}>
          {view === 'days' ? (
            <MultiplierDays range={range} label={text.periods.days} />
          ) : (
            <Periods view={view} range={range} />
          )}
        </TitledDialog>
      )}
    </>
  );
}

export default function MultiplierStats(): ReactElement {
  return (
    <MultiplierPage
      title={useText(TEXT).statsTitle}
      summary={(range) => <ProfitByHall range={range} />}
    />
  );
}
