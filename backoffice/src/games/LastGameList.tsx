import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { List } from 'react-admin';
import type { Located } from '../api';
import { accountColumn, DEPLOYMENT_COLUMN, ListTable, type Column } from '../lists';
import type { Filter } from '../providers';
import { Page } from '../ui';
import { GAME_COLUMN, gameColumns, type Game } from './game-columns';
import { NumbersChip } from './NumbersChip';

type LastGame = Located<AnswerOf<'lastGames'>[number]>;

const AFTER_THE_HALL: Column<Game>[] = [
  ...gameColumns('kind', 'bet', 'players', 'payout'),
  { label: 'common.profit', type: 'money', value: 'commission', isSummed: true },
  ...gameColumns('status', 'marks', 'gameId'),
];

/** Without a filter, those of every hall. */
export function LastGames({ filter }: { readonly filter?: Filter }): ReactElement {
  const hall = filter
    ? [GAME_COLUMN.number]
    : [accountColumn(({ admin }: LastGame) => admin), DEPLOYMENT_COLUMN];
  return (
    <List resource="games" filter={filter}>
      <NumbersChip />
      <ListTable<LastGame>
        name="lastGames"
        columns={[GAME_COLUMN.date, ...hall, ...AFTER_THE_HALL]}
      />
    </List>
  );
}

export default function LastGameList(): ReactElement {
  return (
    <Page>
      <LastGames />
    </Page>
  );
}
