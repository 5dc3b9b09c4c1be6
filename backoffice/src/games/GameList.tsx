import { MONEY_TOTALS } from '@bingo-hall/shared/reports';
import type { ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import { useCatalogue } from '../i18n';
import { ChoiceFilter, Filters, onlyInExport, useReportLink } from '../lists';
import { countText } from '../numbers';
import { useApiQuery, useHasHadReserve, useTaxTotals } from '../providers';
import { Fetched, Figures, Page, pageLink, usePageChoice } from '../ui';
import { GAME_COLUMN, gameColumns, totalColumn, type GameColumn } from './game-columns';
import { GameTable } from './GameTable';
import { canFilterGames, LISTED_TOTALS } from './links';
import { NumbersChip } from './NumbersChip';

const VIEWS = ['usual', ...MONEY_TOTALS.filter((name) => !LISTED_TOTALS.includes(name))] as const;

/** A total that was followed here takes the place of the two profits on screen. */
function useColumns(): GameColumn[] {
  const [view] = usePageChoice('view', VIEWS);
  const taxes = useTaxTotals();
  const profits = [GAME_COLUMN.profit, totalColumn('netProfit')];
  const shown = view === 'usual' ? profits : [totalColumn(view)];
  const exported = [...profits, ...taxes.map(totalColumn)].filter(
    ({ label }) => !shown.some((column) => column.label === label),
  );
  return [
    ...gameColumns('number', 'date', 'kind', 'bet', 'players', 'stakes'),
    ...gameColumns('bets', 'winnerCard', 'payout').map(onlyInExport),
    ...gameColumns('commission', 'bonus', 'paid'),
    ...shown,
    ...exported.map(onlyInExport),
    ...gameColumns('status', 'marks', 'gameId', 'cashier'),
  ];
}

export default function GameList(): ReactElement {
  const { words, games } = useCatalogue();
  const columns = useColumns();
  const reportLink = useReportLink();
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
              { label: 'games.wallet', value: wallet, link: reportLink('wallet') },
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
        <GameTable name="games" columns={columns} />
      </InfiniteList>
    </Page>
  );
}
