import type { GameFilter } from '@bingo-hall/shared/contract';
import { Chip } from '@mui/material';
import type { ReactElement } from 'react';
import { InfiniteList, useListContext } from 'react-admin';
import { useCatalogue, useTranslate } from '../i18n';
import { ChoiceFilter, Filters, ListTable, onlyInExport } from '../lists';
import { countText } from '../numbers';
import { useApiQuery } from '../providers';
import { Fetched, Figures, Page, pageLink } from '../ui';
import { gameColumns } from './game-columns';
import { canFilterGames } from './links';

const COLUMNS = [
  ...gameColumns('number', 'date', 'kind', 'bet', 'players', 'stakes'),
  ...gameColumns('bets', 'winnerCard', 'payout').map(onlyInExport),
  ...gameColumns('commission', 'bonus', 'paid', 'profit', 'status', 'marks', 'gameId', 'cashier'),
];

/** A shift's sheet leads here with the numbers of its games. */
function NumbersChip(): ReactElement | null {
  const t = useTranslate();
  const list = useListContext();
  const { firstNumber: first, lastNumber: last, ...rest } = list.filterValues as GameFilter;
  if (!first && !last) return null;
  return (
    <div>
      <Chip
        label={t('games.numbers', { first: first ?? 1, last: last ?? '…' })}
        onDelete={() => list.setFilters(rest)}
      />
    </div>
  );
}

export default function GameList(): ReactElement {
  const { words, games } = useCatalogue();
  const stats = useApiQuery('stats', {});
  const { data: cashiers = [] } = useApiQuery('staff', {});
  return (
    <Page>
      <Fetched query={stats}>
        {({ totalGames, wallet }) => (
          <Figures
            figures={[
              {
                label: 'games.totalGames',
                value: countText(totalGames),
                link: pageLink('games'),
              },
              { label: 'games.wallet', value: wallet, link: pageLink('wallet') },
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
          {canFilterGames() && (
            <ChoiceFilter source="mark" label={games.marked} choices={games.marks} />
          )}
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
