import type { Deployment } from '@bingo-hall/shared/sites';
import type { ReactElement, ReactNode } from 'react';
import { List } from 'react-admin';
import { deploymentName, useTranslate, type Key } from '../i18n';
import { ListTable, RangeFilter, thisEthiopianMonth, useListAnswer, type Column } from '../lists';
import type { Filter } from '../providers';
import { Figures, Page, PageTabs, type Figure } from '../ui';
import { ReserveStatement } from './ReserveStatement';
import {
  COMMISSION_COLUMN,
  RESERVE_COLUMNS,
  useHasReserveLines,
  type StatementLine,
} from './statement-columns';

const COLUMNS: Column<StatementLine>[] = [
  { label: 'common.date', type: 'day', value: 'date' },
  { label: 'wallet.line', value: ({ line }, t) => t(`wallet.lines.${line}`) },
  { label: 'money.counterparty', value: 'counterparty' },
  { label: 'wallet.amount', type: 'money', value: 'amount', isSummed: true },
  { label: 'wallet.pricePaid', type: 'money', value: 'pricePaid' },
  { label: 'wallet.balance', type: 'money', value: 'balance' },
];

function Totals(): ReactElement | null {
  const statement = useListAnswer<'walletStatement'>();
  if (!statement) return null;
  const movement = (label: Key, amount: number): Figure => ({
    label,
    value: amount || undefined,
  });
  return (
    <>
      <Figures
        figures={[
          { label: 'wallet.lines.opening', value: statement.opening },
          movement('wallet.topUps', statement.topUps),
          movement('wallet.pricePaid', statement.pricePaid),
          movement('money.given', statement.topUpsGiven),
          movement('money.priceReceived', statement.priceReceived),
          movement('wallet.lines.commission', statement.commission),
          movement('wallet.refunds', statement.refunds),
          movement('wallet.toReserve', statement.reserve?.fromWallet ?? 0),
          { label: 'wallet.lines.closing', value: statement.closing },
        ]}
      />
      <ReserveStatement statement={statement} />
    </>
  );
}

function Lines(): ReactElement {
  const columns = useHasReserveLines()
    ? [...COLUMNS, COMMISSION_COLUMN, ...RESERVE_COLUMNS]
    : COLUMNS;
  return <ListTable name="accountStatement" columns={columns} />;
}

/** The filter names a deployment. Without an `adminId`, the statement is the manager's own. */
export function Statement({ filter }: { readonly filter: Filter }): ReactElement {
  return (
    <List resource="wallet" filter={filter} filterDefaultValues={thisEthiopianMonth()} perPage={50}>
      <RangeFilter />
      <Totals />
      <Lines />
    </List>
  );
}

/** Credit never crosses deployments, so each wallet has a statement of its own. */
export default function AccountStatement(): ReactElement {
  const t = useTranslate();
  const tab = (deployment: Deployment): [string, ReactNode] => [
    deploymentName(deployment, t),
    <Statement filter={{ deployment }} />,
  ];
  return (
    <Page>
      <PageTabs tabs={{ 1: tab('1'), 2: tab('2') }} />
    </Page>
  );
}
