import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { InfiniteList, useListContext } from 'react-admin';
import { gamesLink } from '../games/links';
import { useTranslate } from '../i18n';
import { ListTable, RangeFilter, thisEthiopianMonth, useDays, useListAnswer } from '../lists';
import type { Column } from '../lists';
import { addBirr, moneyText } from '../numbers';
import { useApiQuery } from '../providers';
import { AskForCreditButton } from '../requests/AskForCreditButton';
import { Fetched, Figures, Page } from '../ui';
import { commissionOfGames, ReserveStatement } from './ReserveStatement';
import {
  COMMISSION_COLUMN,
  movementColumn,
  RESERVE_COLUMNS,
  useHasReserveLines,
  type StatementLine,
} from './statement-columns';

const link = ({ line, date }: StatementLine): string =>
  line === 'commission' ? gamesLink({ startDate: date, endDate: date }) : '';

const COLUMNS: Column<StatementLine>[] = [
  { label: 'common.date', type: 'day', value: 'date' },
  { label: 'wallet.line', value: ({ line }, t) => t(`wallet.lines.${line}`) },
  { label: 'wallet.from', value: 'counterparty' },
  { label: 'common.games', type: 'number', value: 'games', isSummed: true, link },
  { label: 'wallet.amount', type: 'money', value: 'amount', isSummed: true, link },
  { label: 'wallet.pricePaid', type: 'money', value: 'pricePaid', isSummed: true },
  { label: 'wallet.balance', type: 'money', value: 'balance' },
  movementColumn('wallet.topUps', ['top-up', 'reversal']),
  COMMISSION_COLUMN,
  movementColumn('wallet.refunds', ['refund']),
];

/** The statement comes from the ledger and the profit table from the games, so each checks the other. */
function Agreement({ charged }: { readonly charged: number }): ReactElement {
  const t = useTranslate();
  const { isFetching } = useListContext();
  const totals = useApiQuery('dailyTotals', { query: { ...useDays(), only: 'total' } });
  // A figure that has just come would be compared with one from before the last game.
  if (isFetching || totals.isFetching)
    return (
      <Alert severity="info" role="status">
        {t('common.loading')}
      </Alert>
    );
  return (
    <Fetched query={totals}>
      {({ total: { commission, voidCommission } }) =>
        addBirr([commission, voidCommission]) === charged ? (
          <Alert severity="success" role="status">
            {t('wallet.agrees')}{' '}
            {voidCommission > 0 && t('wallet.butForVoids', { amount: moneyText(voidCommission) })}
          </Alert>
        ) : (
          <Alert severity="warning">{t('wallet.differs', { amount: moneyText(commission) })}</Alert>
        )
      }
    </Fetched>
  );
}

function Totals(): ReactElement | null {
  const days = useDays();
  const statement = useListAnswer<'walletStatement'>();
  if (!statement) return null;
  const isAnyPriceKnown = statement.lines.some(({ pricePaid }) => pricePaid !== undefined);
  return (
    <>
      <Figures
        figures={[
          { label: 'wallet.lines.opening', value: statement.opening },
          { label: 'wallet.topUps', value: statement.topUps },
          { label: 'wallet.pricePaid', value: isAnyPriceKnown ? statement.pricePaid : '–' },
          {
            label: 'wallet.lines.commission',
            value: statement.commission,
            link: gamesLink(days),
          },
          { label: 'wallet.refunds', value: statement.refunds },
          { label: 'wallet.toReserve', value: statement.reserve?.fromWallet || undefined },
          { label: 'wallet.lines.closing', value: statement.closing },
        ]}
      />
      <ReserveStatement statement={statement} />
      <Agreement charged={commissionOfGames(statement)} />
    </>
  );
}

function Lines(): ReactElement {
  const columns = useHasReserveLines() ? [...COLUMNS, ...RESERVE_COLUMNS] : COLUMNS;
  return <ListTable name="hallStatement" columns={columns} />;
}

export default function HallStatement(): ReactElement {
  return (
    <Page actions={<AskForCreditButton />}>
      <InfiniteList filterDefaultValues={thisEthiopianMonth()}>
        <RangeFilter />
        <Totals />
        <Lines />
      </InfiniteList>
    </Page>
  );
}
