import type { CashierFiguresOnWire, GameFilter } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { List, useListContext } from 'react-admin';
import type { Located } from '../api';
import { gamesLink } from '../games/links';
import { useTranslate, type Translate } from '../i18n';
import {
  ListTable,
  onlyInExport,
  RangeFilter,
  thisEthiopianMonth,
  useDays,
  type Column,
} from '../lists';
import { Note } from '../ui';

type Figures = Located<CashierFiguresOnWire>;
type Count =
  | 'games'
  | 'shifts'
  | 'shortShifts'
  | 'voidRequests'
  | 'voids'
  | 'unclaimedGames'
  | 'redraws'
  | 'unsoldClaims';

function repeatCards({ repeatWinningCards }: Figures, t: Translate): string[] {
  return repeatWinningCards.map((card) => t('cashiers.repeatCard', card));
}

function FiguresTable(): ReactElement {
  const days = useDays();
  const hasDisputes = useListContext<Figures>().data?.some(({ disputed }) => disputed > 0);
  const count = (name: Count, games?: GameFilter): Column<Figures> => ({
    label: `cashiers.figures.${name}`,
    type: 'number',
    value: name,
    isSummed: true,
    link: (row) =>
      games && row.cashier && row[name] > 0
        ? gamesLink({ ...days, ...games, cashierId: row._id })
        : '',
  });
  const money = (name: 'stakes' | 'shortages' | 'surpluses' | 'disputed'): Column<Figures> => ({
    label: `cashiers.figures.${name}`,
    type: 'money',
    value: name,
    isSummed: true,
  });
  const columns: Column<Figures>[] = [
    { label: 'shifts.cashier', value: ({ cashier }, t) => cashier?.name ?? t('cashiers.nobody') },
    count('games', {}),
    { label: 'cashiers.figures.cardsAGame', type: 'number', value: 'cardsAGame' },
    onlyInExport(money('stakes')),
    onlyInExport(count('shifts')),
    onlyInExport(count('shortShifts')),
    money('shortages'),
    onlyInExport(money('surpluses')),
    hasDisputes ? money('disputed') : onlyInExport(money('disputed')),
    count('voidRequests'),
    count('voids', { mark: 'void' }),
    count('unclaimedGames', { mark: 'unclaimed' }),
    count('redraws', { mark: 'redraw' }),
    count('unsoldClaims', { mark: 'unsoldClaim' }),
    {
      label: 'cashiers.figures.repeatWinningCards',
      value: (row, t) => repeatCards(row, t).join('; '),
      render: (row, t) =>
        row.repeatWinningCards.length === 0
          ? null
          : repeatCards(row, t).map((line) => (
              <div key={line} style={{ whiteSpace: 'nowrap' }}>
                {line}
              </div>
            )),
    },
  ];
  return <ListTable name="cashiers" columns={columns} />;
}

export default function CashierReport(): ReactElement {
  return (
    <List resource="cashier-figures" filterDefaultValues={thisEthiopianMonth()} perPage={250}>
      <RangeFilter />
      <FiguresTable />
      <Note>{useTranslate()('cashiers.reportNote')}</Note>
    </List>
  );
}
