import { addisDay } from '@bingo-hall/shared/calendar';
import { DEPLOYMENTS } from '@bingo-hall/shared/sites';
import { Paper, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { lazy, Suspense, type ReactElement } from 'react';
import { List, useGetList, useListContext } from 'react-admin';
import { useCalendar } from '../calendar';
import { useTranslate } from '../i18n';
import {
  ComparisonNote,
  periodBeforeDays,
  useDays,
  ListTable,
  RangeFilter,
  useListMeta,
  type Column,
} from '../lists';
import { countIfKnown } from '../numbers';
import {
  addTakings,
  startOfLast,
  useCanUse,
  type Filter,
  type ListMeta,
  type ProfitPeriod,
} from '../providers';
import { Figures, Note, Page, usePageChoice } from '../ui';
import { useShare } from './use-share';

const ProfitChart = lazy(() => import('../lists/ProfitChart'));

const VIEWS = ['daily', 'weekly', 'monthly'] as const;
const USUAL_COUNT = { daily: 30, weekly: 12, monthly: 12 };

function Overview({ label, hasDays }: { label: string; hasDays: boolean }): ReactElement | null {
  const share = useShare();
  const periods = useListMeta<ProfitPeriod, unknown>()?.all ?? [];
  const days = useDays();
  const daysBefore = hasDays ? periodBeforeDays(days) : undefined;
  const filter = { ...useListContext().filter, ...daysBefore };
  const earlier = useGetList<ProfitPeriod & { id: string }>(
    'profits',
    { filter },
    { enabled: daysBefore !== undefined, onError: () => undefined },
  ).meta as ListMeta<ProfitPeriod> | undefined;
  // Part of the network would make the period before look poorer than it was.
  const takings =
    daysBefore && earlier?.all && earlier.missing.length === 0
      ? addTakings(earlier.all)
      : undefined;
  const before = takings?.games ? takings : undefined;
  if (periods.length === 0) return null;
  const { games, stakes, profit } = addTakings(periods);
  return (
    <>
      <Figures
        figures={[
          {
            label: 'common.games',
            value: countIfKnown(games),
            change: { now: games, before: before?.games },
          },
          {
            label: 'profits.stakes',
            value: stakes,
            change: { now: stakes, before: before?.stakes },
          },
          {
            label: 'common.profit',
            value: profit,
            change: { now: profit, before: before?.profit },
          },
          ...share.figures(profit),
        ]}
      />
      <ComparisonNote days={daysBefore} hadGames={takings && before !== undefined} />
      <Paper variant="outlined" sx={{ height: 240, p: 1.5 }}>
        <Suspense>
          <ProfitChart periods={periods} label={label} />
        </Suspense>
      </Paper>
    </>
  );
}

/**
 * Months are those of the chosen calendar. A backend with no profits by day has only Gregorian
 * ones, and no choice of days.
 */
export function Profits({ filter }: { readonly filter?: Filter }): ReactElement {
  const t = useTranslate();
  const canUse = useCanUse();
  const hasDays = DEPLOYMENTS.every((deployment) => canUse('networkProfits', deployment));
  const [calendar] = useCalendar();
  const [view, setView] = usePageChoice('view', VIEWS);
  const by = ({ daily: 'day', weekly: 'week', monthly: hasDays ? calendar : 'gregorian' } as const)[
    view
  ];
  const today = addisDay(new Date());
  const usualDays = { startDate: startOfLast(USUAL_COUNT[view], by, today), endDate: today };
  const label = t(`profits.views.${view}`);
  const columns: Column<ProfitPeriod>[] = [
    { label: `profits.periods.${view}`, type: 'day', value: 'date' },
    { label: 'common.games', type: 'number', value: 'games', isSummed: true },
    { label: 'profits.stakes', type: 'money', value: 'stakes', isSummed: true },
    { label: 'common.profit', type: 'money', value: 'profit', isSummed: true },
    ...useShare().columns(({ profit }: ProfitPeriod) => profit),
  ];
  return (
    <>
      <ToggleButtonGroup
        size="small"
        color="primary"
        value={view}
        exclusive
        sx={{ mb: -2 * Number(hasDays) }}
      >
        {VIEWS.map((each) => (
          <ToggleButton
            key={each}
            value={each}
            onClick={() => setView(each)}
            sx={{ px: 1.5, color: 'text.secondary' }}
          >
            {t(`profits.views.${each}`)}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <List
        key={by}
        resource="profits"
        filter={{ ...filter, by }}
        filterDefaultValues={usualDays}
        perPage={31}
      >
        {hasDays && <RangeFilter />}
        <Overview label={label} hasDays={hasDays} />
        <ListTable name={`${view}Profit`} columns={columns} />
      </List>
    </>
  );
}

export default function ProfitList(): ReactElement {
  const t = useTranslate();
  return (
    <Page>
      <Note sx={{ mt: -1.5 }}>{t('profits.about')}</Note>
      <Profits />
    </Page>
  );
}
