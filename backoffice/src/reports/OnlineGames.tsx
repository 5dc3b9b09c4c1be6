import type { ReactElement } from 'react';
import { RangePicker } from '../calendar/RangePicker';
import { useGameColumns, type Game } from '../games/use-game-columns';
import { useText } from '../i18n/use-text';
import { RESOURCES } from '../providers/sources';
import { Page, PageTabs } from '../ui/Page';
import { Report } from '../ui/Report';
import { thisEthiopianMonth, useRange } from '../ui/use-range';
import { DayReport } from './DayReport';
import { TEXT } from './text';

export default function OnlineGames(): ReactElement {
  const text = useText(TEXT);
  const { number, date, bet, players, onlinePlayers, winnerCard, status, profit, gameId } =
    useGameColumns();
  const [range, setRange] = useRange(thisEthiopianMonth());

  const days = (
    <DayReport label={text.dailySummary} range={range} gameType="house" totals={['houseProfit']} />
  );
  const games = (
    <Report<Game>
      resource={RESOURCES.games}
      label={text.detailedGames}
      fileName={text.online}
      filter={{ ...range, gameType: 'house' }}
      columns={[number, date, bet, players, onlinePlayers, winnerCard, status, profit, gameId]}
    />
  );
  return (
    <Page title={text.online}>
      <RangePicker value={range} onChange={setRange} />
      <PageTabs
        tabs={{
          days: { label: text.dailySummary, content: days },
          games: { label: text.detailedGames, content: games },
        }}
      />
    </Page>
  );
}
