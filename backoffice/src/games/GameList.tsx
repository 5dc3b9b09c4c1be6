import { MONEY_TOTALS, type MoneyTotal } from '@bingo-hall/shared/reports';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import { useCatalogue } from '../i18n';
import { cellValue, ChoiceFilter, Filters, onlyInExport, useReportLink } from '../lists';
import { countText, ifKnown, moneyText } from '../numbers';
import { useApiQuery, useHasHadReserve, useTaxTotals } from '../providers';
import { Fetched, Figures, Note, Page, pageLink, usePageChoice } from '../ui';
import {
  GAME_COLUMN,
  gameColumns,
  netProfitOf,
  totalColumn,
  type GameColumn,
} from './game-columns';
import { GameTable } from './GameTable';
import { canFilterGames, LISTED_TOTALS } from './links';
import { NumbersChip } from './NumbersChip';

const VIEWS = ['usual', ...MONEY_TOTALS.filter((name) => !LISTED_TOTALS.includes(name))] as const;

/** A laptop's screen has no room for another column, so the net profit and the marks go under others. */
const PROFIT_WITH_NET: GameColumn = {
  ...GAME_COLUMN.profit,
  render(game, t) {
    const net = netProfitOf(game) ?? game.profit;
    return (
      <>
        {ifKnown(game.profit, moneyText)}
        {net !== game.profit && (
          <Note sx={{ fontSize: '0.75rem', whiteSpace: 'nowrap' }}>
            {t('games.net', { amount: moneyText(net) })}
          </Note>
        )}
      </>
    );
  },
};
const STATUS_WITH_MARKS: GameColumn = {
  ...GAME_COLUMN.status,
  render: (game, t) => (
    <>
      <Box sx={{ whiteSpace: 'nowrap' }}>{cellValue(GAME_COLUMN.status, game, t)}</Box>
      {GAME_COLUMN.marks.render?.(game, t)}
    </>
  ),
};

/** A total that was followed here takes the place of the profit on screen. */
function useColumns(followed: MoneyTotal | undefined): GameColumn[] {
  const exported = (['netProfit', ...useTaxTotals()] as const).filter((name) => name !== followed);
  return [
    ...gameColumns('number', 'date', 'kind', 'bet', 'players', 'stakes'),
    ...gameColumns('bets', 'winnerCard', 'payout').map(onlyInExport),
    ...gameColumns('commission', 'bonus', 'paid'),
    ...(followed ? [onlyInExport(GAME_COLUMN.profit), totalColumn(followed)] : [PROFIT_WITH_NET]),
    ...exported.map(totalColumn).map(onlyInExport),
    STATUS_WITH_MARKS,
    ...gameColumns('marks', 'gameId', 'cashier').map(onlyInExport),
  ];
}

export default function GameList(): ReactElement {
  const { words, games } = useCatalogue();
  const [view] = usePageChoice('view', VIEWS);
  const followed = view === 'usual' ? undefined : view;
  const columns = useColumns(followed);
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
        <GameTable name="games" columns={columns} headline={followed} />
      </InfiniteList>
    </Page>
  );
}
