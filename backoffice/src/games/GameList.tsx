import type { ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import { useCatalogue } from '../i18n';
import { ChoiceFilter, Filters, ListTable, onlyInExport } from '../lists';
import { countText } from '../numbers';
import { useApiQuery, useHasHadReserve } from '../providers';
import { Fetched, Figures, Page, pageLink } from '../ui';
import { gameColumns } from './game-columns';
import { canFilterGames } from './links';
import { NumbersChip } from './NumbersChip';

const COLUMNS = [
  ...gameColumns('number', 'date', 'kind', 'bet', 'players', 'stakes'),
  ...gameColumns('bets', 'winnerCard', 'payout').map(onlyInExport),
  ...gameColumns('commission', 'bonus', 'paid', 'profit', 'status', 'marks', 'gameId', 'cashier'),
];

export default function GameList(): ReactElement {
  const { words, games } = useCatalogue();
  const stats = useApiQuery('stats', {});
  const { data: cashiers = [] } = useApiQuery('staff', {});
  const { offline, ...onlineMarks } = games.marks;
  const marks = { ...onlineMarks, ...(useHasHadReserve() && { offline }) };
  return (
    <Page>
      <Fetched query={stats}>
        {({ totalGames, wallet, reserve }) => (
          <Figures
            figures={[
              {
                label: 'games.totalGames',
                value: countText(totalGames),
                link: pageLink('games'),
              },
              { label: 'games.wallet', value: wallet, link: pageLink('wallet') },
              { label: 'reserves.reserve', value: reserve, link: pageLink('reserve') },
            ]}
          />
        )}
      </Fetched>
      <InfiniteList perPage={20}>
        <Filters hasRange>
          {canFilterGames() && (
            <ChoiceFilter
              source="gameType"
              label={games.kind}
              choices={{ ...words.kinds, ...games.kindGroups }}
            />
          )}
          {canFilterGames() && <ChoiceFilter source="mark" label={games.marked} choices={marks} />}
          {cashiers.length > 0 && (
            <ChoiceFilter
              source="cashierId"
              label="shifts.cashier"
              choices={Object.fromEntries(cashiers.map(({ id, name }) => [id, name]))}
            />
          )}
          <NumbersChip />
        </Filters>
        <ListTable name="games" columns={COLUMNS} />
      </InfiniteList>
    </Page>
  );
}
