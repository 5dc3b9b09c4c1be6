import type { AnswerOf } from '@bingo-hall/shared/contract';
import { TAX_TOTALS, type MoneyTotal } from '@bingo-hall/shared/reports';
import { Alert, Box } from '@mui/material';
import { lazy, Suspense, type ReactElement } from 'react';
import { List } from 'react-admin';
import { session } from '../api';
import { gamesLink, linkBehind } from '../games/links';
import { useTranslate } from '../i18n';
import {
  ComparisonNote,
  FetchedAnswer,
  periodBeforeDays,
  RangeFilter,
  thisEthiopianMonth,
  useDays,
  useReportLink,
} from '../lists';
import { countIfKnown } from '../numbers';
import { canUse, useApiQuery } from '../providers';
import { Fetched, Figures, Note, Page, pageLink, Rows, Section } from '../ui';
import { ToLookAt } from './ToLookAt';

const FirstSteps = lazy(() => import('./FirstSteps'));
const ProfitChart = lazy(() => import('../lists/ProfitChart'));

/** Fills a television, and leaves a laptop unscrolled. */
const CHART_HEIGHT = { xs: 300, lg: 'max(260px, 100vh - 480px)' };
const HEADLINES: MoneyTotal[] = ['stakes', 'commission', 'netProfit', 'hallShare', 'tillCash'];
/** For totals that lack most of the usual headlines. */
const PROFIT_HEADLINES: MoneyTotal[] = [
  'regularProfit',
  'multiplierProfit',
  'houseSponsor',
  'totalBonus',
  'netProfit',
];

function Period({ days, total }: AnswerOf<'dailyTotals'>): ReactElement {
  const t = useTranslate();
  const range = useDays();
  const hasMarks = 'marks' in (total as object);
  const daysBefore = periodBeforeDays(range);
  const query = { ...daysBefore, only: 'total' } as const;
  const earlier = useApiQuery('dailyTotals', { query }, { enabled: daysBefore !== undefined }).data
    ?.total;
  const hadGames = earlier && earlier.games !== 0;
  const before = daysBefore && hadGames ? earlier : undefined;
  const names = 'stakes' in (total as object) ? HEADLINES : PROFIT_HEADLINES;
  const headlines = [...names, ...TAX_TOTALS.filter((name) => total[name])].map((name) => ({
    label: `reports.totals.${name}`,
    value: total[name],
    link: linkBehind(name, range),
    change: { now: total[name], before: before?.[name] },
  }));
  const periods = days.map(({ date, netProfit }) => ({ date, profit: netProfit }));
  const linkOf = (date: string): string =>
    linkBehind('netProfit', { startDate: date, endDate: date });
  return (
    <>
      <Figures
        figures={[
          {
            label: 'common.games',
            value: countIfKnown(total.games),
            link: gamesLink(range),
            change: { now: total.games, before: before?.games },
          },
          ...headlines,
        ]}
      />
      {(total.games !== 0 || hadGames) && <ComparisonNote days={daysBefore} hadGames={hadGames} />}
      <Rows
        sx={{
          gridTemplateColumns: { lg: hasMarks ? 'minmax(0, 1fr) min(25rem, 50%)' : undefined },
        }}
      >
        <Section title={t('dashboard.chart')}>
          {days.length === 0 ? (
            <Note>{t('common.nothingHere')}</Note>
          ) : (
            <Box sx={{ height: CHART_HEIGHT }}>
              <Suspense>
                <ProfitChart
                  periods={periods}
                  label={t('reports.totals.netProfit')}
                  linkOf={linkOf}
                />
              </Suspense>
            </Box>
          )}
        </Section>
        {hasMarks && <ToLookAt marks={total.marks} />}
      </Rows>
    </>
  );
}

export default function Dashboard(): ReactElement {
  const t = useTranslate();
  const reportLink = useReportLink();
  const nextGame = useApiQuery('nextGame', {});
  if (!session().adminId) return <Alert severity="error">{t('common.noAdminId')}</Alert>;
  const actions = (
    <Fetched query={nextGame}>
      {({ wallet, reserve }) => (
        <Figures
          figures={[
            { label: 'games.wallet', value: wallet, link: reportLink('wallet') },
            { label: 'reserves.reserve', value: reserve, link: pageLink('reserve') },
          ]}
          isInOneRow
        />
      )}
    </Fetched>
  );
  return (
    <Page title={t('dashboard.title')} actions={actions}>
      {nextGame.data?.hasFirstSteps && canUse('firstSteps') && (
        <Suspense>
          <FirstSteps />
        </Suspense>
      )}
      <List resource="daily" filterDefaultValues={thisEthiopianMonth()}>
        <RangeFilter />
        <FetchedAnswer<'dailyTotals'>>{(totals) => <Period {...totals} />}</FetchedAnswer>
      </List>
    </Page>
  );
}
