import type { ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import { DayTable } from '../daily/DayTable';
import { gameColumns } from '../games/game-columns';
import { GameTable } from '../games/GameTable';
import { InnerList, RangeFilter, thisEthiopianMonth } from '../lists';
import { Page, PageTabs } from '../ui';

const ONLINE = { gameType: 'house' };
const COLUMNS = gameColumns(
  'number',
  'date',
  'bet',
  'players',
  'onlinePlayers',
  'winnerCard',
  'status',
  'profit',
  'gameId',
);

export default function OnlineList(): ReactElement {
  const days = <DayTable name="onlineDays" totals={['houseProfit']} />;
  const games = (
    <InnerList resource="games" filter={ONLINE}>
      <GameTable name="onlineGames" columns={COLUMNS} />
    </InnerList>
  );
  return (
    <Page>
      <InfiniteList resource="daily" filter={ONLINE} filterDefaultValues={thisEthiopianMonth()}>
        <RangeFilter />
        <PageTabs
          tabs={{
            days: ['reports.dailySummary', days],
            games: ['reports.detailedGames', games],
          }}
        />
      </InfiniteList>
    </Page>
  );
}
