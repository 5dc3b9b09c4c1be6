import { addisDay } from '@bingo-hall/shared/calendar';
import { Paper, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { lazy, Suspense, type ReactElement } from 'react';
import { RangePicker } from '../../calendar/RangePicker';
import { useCalendar } from '../../calendar/use-calendar';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import type { Filter } from '../../providers/data-provider';
import { useIsBase } from '../../providers/use-backends';
import { Figures } from '../../ui/Figures';
import { countText, ifKnown, moneyText } from '../../ui/format';
import { Page } from '../../ui/Page';
import { useAddress } from '../../ui/use-address';
import { useRange } from '../../ui/use-range';
import { RESOURCES } from '../desk';
import { MergedReport } from '../parts/MergedReport';
import { WORDS } from '../parts/text';
import { addTakings, startOfLast, type ProfitPeriod } from './periods';
import { TEXT } from './text';
import { useShare, useShareColumn } from './use-share';

const PeriodChart = lazy(() => import('./PeriodChart'));

const VIEWS = ['daily', 'weekly', 'monthly'] as const;
const USUAL_COUNT = { daily: 30, weekly: 12, monthly: 12 };

function Overview({
  periods,
  label,
}: {
  periods: readonly ProfitPeriod[];
  label: string;
}): ReactElement {
  const [text, common, share] = [useText(TEXT), useText(COMMON), useShare()];
  const { games, stakes, profit } = addTakings(periods);
  return (
    <>
      <Figures
        figures={[
          { label: common.games, value: ifKnown(games, countText) },
          { label: text.stakes, value: ifKnown(stakes, moneyText) },
          { label: common.profit, value: moneyText(profit) },
          ...(share ? [{ label: share.label, value: moneyText(share.of(profit)) }] : []),
        ]}
      />
      <Paper variant="outlined" sx={{ height: 240, p: 1.5 }}>
        <Suspense>
          <PeriodChart periods={periods} label={label} />
        </Suspense>
      </Paper>
    </>
  );
}

/** Months are those of the chosen calendar. The base API has only Gregorian ones, and no choice of days. */
export function ProfitReport({ filter }: { readonly filter?: Filter }): ReactElement {
  const [text, common] = [useText(TEXT), useText(COMMON)];
  const [[params, change], [chosen], isBase] = [useAddress(), useCalendar(), useIsBase()];
  const calendar = isBase ? 'gregorian' : chosen;
  const view = VIEWS.find((each) => each === params.get('view')) ?? 'daily';
  const by = ({ daily: 'day', weekly: 'week', monthly: calendar } as const)[view];
  const today = addisDay(new Date());
  const [range, setRange] = useRange({
    startDate: startOfLast(USUAL_COUNT[view], by, today),
    endDate: today,
  });
  const share = useShareColumn<ProfitPeriod>(({ profit }) => profit);

  return (
    <>
      <div>
        <ToggleButtonGroup size="small" color="primary" value={view} exclusive>
          {VIEWS.map((each) => (
            <ToggleButton
              key={each}
              value={each}
              onClick={() => change({ view: each })}
              sx={{ px: 1.5, color: 'text.secondary' }}
            >
              {text.views[each]}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
        {!isBase && <RangePicker value={range} onChange={setRange} />}
      </div>
      <MergedReport<ProfitPeriod>
        key={by}
        resource={RESOURCES.profits}
        label={text.views[view]}
        filter={{ ...filter, ...range, by }}
        perPage={31}
        emptyText={common.nothingHere}
        overview={(periods) => <Overview periods={periods} label={text.views[view]} />}
        columns={[
          { label: text.periods[view], type: 'day', value: ({ date }) => date },
          { label: common.games, type: 'number', value: ({ games }) => games, isSummed: true },
          { label: text.stakes, type: 'money', value: ({ stakes }) => stakes, isSummed: true },
          { label: common.profit, type: 'money', value: ({ profit }) => profit, isSummed: true },
          ...share,
        ]}
      />
    </>
  );
}

export default function Profits(): ReactElement {
  return (
    <Page title={useText(WORDS).menu.profits}>
      <Typography variant="body2" sx={{ mt: -1.5, color: 'text.secondary' }}>
        {useText(TEXT).about}
      </Typography>
      <ProfitReport />
    </Page>
  );
}
