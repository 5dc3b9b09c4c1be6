import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { InfiniteList } from 'react-admin';
import type { Located } from '../api';
import { ListTable, RangeFilter, thisEthiopianMonth, type Column } from '../lists';
import { recordLink } from '../ui';

type Costs = AnswerOf<'tillCosts'>;
type Shortage = Located<Costs['shortages'][number] & { _id: string }>;

const EXPENSE_COLUMNS: Column<Costs['expenses'][number]>[] = [
  { label: 'common.date', type: 'instant', value: 'at' },
  { label: 'shifts.recordedBy', value: 'by' },
  { label: 'money.note', value: 'note' },
  { label: 'wallet.amount', type: 'money', value: 'amount', isSummed: true },
];

const link = ({ deployment, _id }: Shortage): string => recordLink('shifts', deployment, _id);

const SHORTAGE_COLUMNS: Column<Shortage>[] = [
  { label: 'shifts.closedAt', type: 'instant', value: 'closedAt', link },
  { label: 'shifts.number', type: 'number', value: 'number', link },
  { label: 'shifts.cashier', value: 'cashier' },
  { label: 'wallet.amount', type: 'money', value: 'shortage', isSummed: true, link },
];

/** What one line of the earnings adds up. */
export function CostList({ name }: { readonly name: keyof Costs }): ReactElement {
  return (
    <InfiniteList key={name} resource={name} filterDefaultValues={thisEthiopianMonth()}>
      <RangeFilter />
      {name === 'expenses' ? (
        <ListTable name={name} columns={EXPENSE_COLUMNS} isWide />
      ) : (
        <ListTable name={name} columns={SHORTAGE_COLUMNS} isWide />
      )}
    </InfiniteList>
  );
}
