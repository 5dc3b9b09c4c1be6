import type { TransactionOnWire } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { List } from 'react-admin';
import type { Located } from '../api';
import { useCatalogue, type Translate } from '../i18n';
import {
  accountColumn,
  actionsColumn,
  ChoiceFilter,
  dateColumn,
  DEPLOYMENT_COLUMN,
  Filters,
  ListTable,
  SearchFilter,
  type Column,
} from '../lists';
import { ifKnown } from '../numbers';
import { useCanUse } from '../providers';
import { LinkButton, Page, recordLink } from '../ui';

export type Transaction = Located<TransactionOnWire>;

function kindOf({ kind, isReversed }: Transaction, t: Translate): string | undefined {
  const name = ifKnown(kind, (known) => t(`money.kinds.${known}`));
  return isReversed ? `${name ?? ''} (${t('money.reversed')})` : name;
}

const COLUMNS: Column<Transaction>[] = [
  dateColumn('date'),
  accountColumn(({ toAdmin }) => toAdmin, 'money.toAdmin'),
  DEPLOYMENT_COLUMN,
  { label: 'wallet.amount', type: 'money', value: 'amount', isSummed: true },
  { label: 'wallet.pricePaid', type: 'money', value: 'pricePaid', isSummed: true },
  { label: 'network.kind', value: kindOf },
  { label: 'money.from', value: ({ fromAdmin }) => fromAdmin.username },
  { label: 'money.note', value: 'note' },
  { label: 'money.receiptNumber', value: '_id', only: 'export' },
  actionsColumn(({ deployment, _id }) => {
    const receipt = recordLink('transactions', deployment, _id);
    return receipt && <LinkButton label="money.receipt" to={receipt} />;
  }),
];

export function TransactionTable(): ReactElement {
  return <ListTable name="transactions" columns={COLUMNS} />;
}

export default function TransactionList(): ReactElement {
  const { kinds } = useCatalogue().money;
  return (
    <Page>
      <List>
        <Filters hasRange>
          <SearchFilter />
          {useCanUse()('transaction') && (
            <ChoiceFilter source="kind" label="network.kind" choices={kinds} />
          )}
        </Filters>
        <TransactionTable />
      </List>
    </Page>
  );
}
