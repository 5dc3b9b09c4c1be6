import { Alert } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { RangePicker } from '../calendar/RangePicker';
import { gamesLink } from '../games/links';
import { useGameColumns, type Game } from '../games/use-game-columns';
import { useText } from '../i18n/use-text';
import { session } from '../providers/session';
import { RESOURCES } from '../providers/sources';
import { useApiQuery } from '../providers/use-api';
import { DayReport } from '../reports/DayReport';
import { Fetched } from '../ui/Fetched';
import { Figures } from '../ui/Figures';
import { countText, moneyText } from '../ui/format';
import { Page, PageTabs } from '../ui/Page';
import { Report } from '../ui/Report';
import { ALL_TIME, useRange, type Range } from '../ui/use-range';
import { TEXT } from './text';

type FigureName = keyof (typeof TEXT)['en']['figures'];

export function multiplierGamesLink(range: Range): string {
  return gamesLink({
    startDate: range.startDate,
    endDate: range.endDate,
    gameType: 'multiplierBingo',
  });
}

export function MultiplierFigures({
  range,
  names,
}: {
  range: Range;
  names: readonly FigureName[];
}): ReactElement {
  const text = useText(TEXT);
  const stats = useApiQuery('multiplierStats', {
    params: { adminId: session().adminId ?? '' },
    query: range,
  });
  return (
    <Fetched query={stats}>
      {({ multiplierGamesStats: figures }) => (
        <Figures
          figures={names.map((name) => ({
            label: text.figures[name],
            value: (name === 'totalGames' ? countText : moneyText)(figures[name]),
            isLoss: figures[name] < 0,
            link: multiplierGamesLink(range),
          }))}
        />
      )}
    </Fetched>
  );
}

export function MultiplierDays({ range, label }: { range: Range; label: string }): ReactElement {
  const { noSummary } = useText(TEXT);
  return (
    <DayReport
      {...{ label, range }}
      gameType="multiplierBingo"
      totals={['multiplierProfit']}
      emptyText={noSummary}
    />
  );
}

function MultiplierGames({ range }: { range: Range }): ReactElement {
  const text = useText(TEXT);
  const column = useGameColumns();
  return (
    <>
      <MultiplierFigures range={range} names={['totalGames', 'totalProfit']} />
      <Report<Game>
        resource={RESOURCES.multiplier}
        label={text.detailedInfo}
        fileName={text.title}
        filter={range}
        perPage={20}
        emptyText={text.noDetails}
        columns={[
          ...[column.number, column.date, column.players, column.bets, column.stakes],
          ...[column.multiplier, column.winnerCard, column.payout, column.profit, column.status],
          column.gameId,
        ]}
      />
    </>
  );
}

interface MultiplierPageProps {
  readonly title: string;
  readonly actions?: ReactNode;
  /** The panel and the stand-alone screen differ only in this tab. */
  readonly summary: (range: Range) => ReactNode;
}

export function MultiplierPage({ title, actions, summary }: MultiplierPageProps): ReactElement {
  const text = useText(TEXT);
  const [range, setRange] = useRange(ALL_TIME);
  if (!session().adminId) return <Alert severity="warning">{text.selectAdmin}</Alert>;

  const allFigures = Object.keys(text.figures) as FigureName[];
  return (
    <Page title={title} actions={actions}>
      <RangePicker value={range} onChange={setRange} allowsAllTime />
      <PageTabs
        tabs={{
          'detailed-info': { label: text.detailedInfo, content: <MultiplierGames range={range} /> },
          'profit-summary': { label: text.profitSummary, content: summary(range) },
          'game-stats': {
            label: text.gameStats,
            content: <MultiplierFigures range={range} names={allFigures} />,
          },
        }}
      />
    </Page>
  );
}
