import type { TransactionOnWire } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { List } from 'react-admin';
import { useSession, type Located } from '../api';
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
import { amountColumns } from './amount-columns';

export type Transaction = Located<TransactionOnWire>;

function kindOf({ kind, isReversed }: Transaction, t: Translate): string | undefined {
  const name = ifKnown(kind, (known) => t(`money.kinds.${known}`));
  return isReversed ? `${name ?? ''} (${t('money.reversed')})` : name;
}

/** `trader` is the reseller whose list this is, where that is not the person signed in. */
export function TransactionTable({ trader }: { readonly trader?: string }): ReactElement {
  const { username } = useSession();
  const columns: Column<Transaction>[] = [
    dateColumn('date'),
    accountColumn(({ toAdmin }) => toAdmin, 'money.toAdmin'),
    DEPLOYMENT_COLUMN,
    ...amountColumns(trader ?? username),
    { label: 'network.kind', value: kindOf },
    { label: 'money.from', value: ({ fromAdmin }) => fromAdmin.username },
    { label: 'money.note', value: 'note', isOptional: true },
    { label: 'money.receiptNumber', value: '_id', only: 'export' },
    actionsColumn(({ deployment, _id }) => {
      const receipt = recordLink('transactions', deployment, _id);
      return receipt && <LinkButton label="money.receipt" to={receipt} />;
    }),
  ];
  return <ListTable name="transactions" columns={columns} />;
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
