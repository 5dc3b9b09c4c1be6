import type { AnswerOf, TotalsOnWire } from '@bingo-hall/shared/contract';
import type { MoneyTotal } from '@bingo-hall/shared/reports';
import { Alert, Box, Typography } from '@mui/material';
import { lazy, Suspense, type ReactElement } from 'react';
import { RangePicker } from '../calendar/RangePicker';
import { GAMES_BEHIND, gamesLink } from '../games/links';
import { TEXT as GAME_TEXT } from '../games/text';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { session } from '../providers/session';
import { RESOURCES } from '../providers/sources';
import { useApiQuery } from '../providers/use-api';
import { useIsBase } from '../providers/use-backends';
import { TEXT as REPORT_TEXT } from '../reports/text';
import { Fetched } from '../ui/Fetched';
import { Figures } from '../ui/Figures';
import { countText, ifKnown, moneyText } from '../ui/format';
import { Page } from '../ui/Page';
import { Section } from '../ui/Sheet';
import { thisEthiopianMonth, useRange, type Range } from '../ui/use-range';
import { Attention } from './Attention';
import { TEXT } from './text';

const ProfitChart = lazy(() => import('./ProfitChart'));

/** Fills a television, and leaves a laptop unscrolled. */
const CHART_HEIGHT = { xs: 300, lg: 'max(300px, 100vh - 440px)' };
const HEADLINES: readonly MoneyTotal[] = [
  'stakes',
  'commission',
  'netProfit',
  'hallShare',
  'tillCash',
];
const BASE_HEADLINES: readonly MoneyTotal[] = [
  'regularProfit',
  'multiplierProfit',
  'houseSponsor',
  'totalBonus',
  'netProfit',
];

function ToLookAt({ range, marks }: { range: Range; marks: TotalsOnWire['marks'] }): ReactElement {
  const open = useApiQuery('myGames', { query: { filter: '{"mark":"open"}', range: '[0,0]' } });
  return (
    <Fetched query={open}>
      {({ totalGames }) => <Attention range={range} marks={marks} openGames={totalGames} />}
    </Fetched>
  );
}

function Period({
  range,
  totals,
}: {
  range: Range;
  totals: AnswerOf<'dailyTotals'>;
}): ReactElement {
  const [text, common, reportText] = [useText(TEXT), useText(COMMON), useText(REPORT_TEXT)];
  const isBase = useIsBase();
  const { days, total } = totals;
  const link = gamesLink(range);

  return (
    <>
      <Figures
        figures={[
          { label: common.games, value: ifKnown(total.games, countText), link },
          ...(isBase ? BASE_HEADLINES : HEADLINES).map((name) => ({
            label: reportText.totals[name],
            value: ifKnown(total[name], moneyText),
            isLoss: total[name] < 0,
            link: gamesLink({ ...range, ...GAMES_BEHIND[name] }),
          })),
        ]}
      />
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: {
            xs: 'minmax(0, 1fr)',
            lg: isBase ? undefined : 'minmax(0, 1fr) min(25rem, 50%)',
          },
          gap: 2,
        }}
      >
        <Section title={text.chart}>
          {days.length === 0 ? (
            <Typography sx={{ color: 'text.secondary' }}>{common.nothingHere}</Typography>
          ) : (
            <Box sx={{ height: CHART_HEIGHT }}>
              <Suspense>
                <ProfitChart days={days} label={reportText.totals.netProfit} />
              </Suspense>
            </Box>
          )}
        </Section>
        {!isBase && <ToLookAt range={range} marks={total.marks} />}
      </Box>
    </>
  );
}

export default function Dashboard(): ReactElement {
  const [text, common, gameText] = [useText(TEXT), useText(COMMON), useText(GAME_TEXT)];
  const [range, setRange] = useRange(thisEthiopianMonth());
  const totals = useApiQuery('dailyTotals', { query: range });
  const [next, isBase] = [useApiQuery('nextGame', {}), useIsBase()];
  if (!session().adminId) return <Alert severity="error">{common.noAdminId}</Alert>;

  const wallet = (
    <Fetched query={next}>
      {(hall) => (
        <Figures
          figures={[
            {
              label: gameText.wallet,
              value: moneyText(hall.wallet),
              link: isBase ? '' : `/${RESOURCES.wallet}`,
            },
          ]}
        />
      )}
    </Fetched>
  );
  return (
    <Page title={text.title} actions={wallet}>
      <RangePicker value={range} onChange={setRange} />
      <Fetched query={totals}>{(data) => <Period range={range} totals={data} />}</Fetched>
    </Page>
  );
}
