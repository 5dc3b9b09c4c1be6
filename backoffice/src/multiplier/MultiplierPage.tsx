import { Alert } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { InfiniteList } from 'react-admin';
import { session } from '../api';
import type { Days } from '../calendar';
import { DayTable } from '../daily/DayTable';
import { GAME_COLUMN, gameColumns, type GameColumn } from '../games/game-columns';
import { GameTable } from '../games/GameTable';
import { gamesLink } from '../games/links';
import { useTranslate, type Catalogue } from '../i18n';
import { ComparisonNote, periodBeforeDays, RangeFilter, useDays } from '../lists';
import { addBirr, countIfKnown } from '../numbers';
import { useApiQuery } from '../providers';
import { Fetched, Figures, Page, PageTabs, type Figure } from '../ui';

export type FigureName = keyof Catalogue['multiplier']['figures'];

export const FIGURE_NAMES: FigureName[] = [
  'totalGames',
  'totalBettingAmount',
  'totalPayoutToWinners',
  'totalProfit',
  'averageProfit',
];

const MULTIPLIER = { gameType: 'multiplierBingo' } as const;
const COLUMNS: GameColumn[] = [
  ...gameColumns('number', 'date', 'players', 'bets', 'stakes', 'multiplier', 'winnerCard'),
  {
    ...GAME_COLUMN.payout,
    isSummed: true,
    totalIn: ({ prizesPaid, openPrizes }) => addBirr([prizesPaid, openPrizes]),
  },
  ...gameColumns('profit', 'status', 'gameId'),
];

export function multiplierGamesLink({ startDate, endDate }: Days): string {
  return gamesLink({ startDate, endDate, ...MULTIPLIER });
}

export function multiplierFigure(name: FigureName, total: number | undefined): Figure {
  return {
    label: `multiplier.figures.${name}`,
    value: name === 'totalGames' ? countIfKnown(total) : total,
  };
}

export function MultiplierFigures(props: { readonly names: readonly FigureName[] }): ReactElement {
  const { names } = props;
  const range = useDays();
  const link = multiplierGamesLink(range);
  const params = { adminId: session().adminId };
  const stats = useApiQuery('multiplierStats', { params, query: range });
  const daysBefore = periodBeforeDays(range);
  const before = useApiQuery(
    'multiplierStats',
    { params, query: { ...daysBefore } },
    { enabled: daysBefore !== undefined },
  );
  const earlier = daysBefore && before.data?.multiplierGamesStats;
  const figureBefore = (name: FigureName): number | undefined =>
    earlier?.totalGames === 0 ? undefined : earlier?.[name];
  return (
    <Fetched query={stats}>
      {({ multiplierGamesStats: totals }) => (
        <>
          <Figures
            figures={names.map((name) => ({
              ...multiplierFigure(name, totals[name]),
              link,
              change: { now: totals[name], before: figureBefore(name) },
            }))}
          />
          <ComparisonNote days={daysBefore} hadGames={earlier && earlier.totalGames > 0} />
        </>
      )}
    </Fetched>
  );
}

export function MultiplierDays({ days }: { readonly days: Days }): ReactElement {
  return (
    <InfiniteList resource="daily" filter={{ ...days, ...MULTIPLIER }} disableSyncWithLocation>
      <DayTable name="multiplier-days" totals={['multiplierProfit']} />
    </InfiniteList>
  );
}

interface MultiplierPageProps {
  readonly title?: string;
  readonly actions?: ReactNode;
  /** The panel and the stand-alone screen differ only in this tab. */
  readonly summary: ReactNode;
}

export function MultiplierPage({ summary, ...page }: MultiplierPageProps): ReactElement {
  const t = useTranslate();
  if (!session().adminId) return <Alert severity="warning">{t('multiplier.selectAdmin')}</Alert>;
  const games = (
    <>
      <MultiplierFigures names={['totalGames', 'totalProfit']} />
      <GameTable name="multiplierGames" columns={COLUMNS} only={MULTIPLIER} />
    </>
  );
  return (
    <Page {...page}>
      <InfiniteList resource="multiplier" perPage={20}>
        <RangeFilter allowsAllTime />
        <PageTabs
          tabs={{
            'detailed-info': ['multiplier.detailedInfo', games],
            'profit-summary': ['multiplier.profitSummary', summary],
            'game-stats': ['multiplier.gameStats', <MultiplierFigures names={FIGURE_NAMES} />],
          }}
        />
      </InfiniteList>
    </Page>
  );
}
