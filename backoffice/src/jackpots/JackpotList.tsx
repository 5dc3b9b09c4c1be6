import type { ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import { GAME_COLUMN, gameColumns, type Game } from '../games/game-columns';
import { ListTable, RangeFilter, type Column } from '../lists';
import { Page } from '../ui';

const COLUMNS: Column<Game>[] = [
  ...gameColumns('number', 'date'),
  { ...GAME_COLUMN.payout, label: 'games.amount' },
  ...gameColumns('paid', 'winnerCard', 'marks', 'gameId'),
];

export default function JackpotList(): ReactElement {
  return (
    <Page>
      <InfiniteList>
        <RangeFilter allowsAllTime />
        <ListTable name="jackpots" columns={COLUMNS} />
      </InfiniteList>
    </Page>
  );
}
