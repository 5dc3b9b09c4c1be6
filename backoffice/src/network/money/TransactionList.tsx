import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useText } from '../../i18n/use-text';
import { isBase } from '../../providers/backends';
import type { Filter } from '../../providers/data-provider';
import { useHasAdditions, useIsBase } from '../../providers/use-backends';
import { Page } from '../../ui/Page';
import { linkTo, RESOURCES } from '../desk';
import { useCommonColumns } from '../parts/columns';
import { useFilters } from '../parts/filters';
import { MergedReport } from '../parts/MergedReport';
import { WORDS } from '../parts/text';
import type { Transaction } from './Receipt';
import { TEXT } from './text';

export function TransactionReport({ filter }: { readonly filter: Filter }): ReactElement {
  const [text, words, column] = [useText(TEXT), useText(WORDS), useCommonColumns()];
  const hasAdditions = useHasAdditions();
  return (
    <MergedReport<Transaction>
      resource={RESOURCES.transactions}
      label={words.menu.transactions}
      filter={filter}
      columns={[
        column.date(({ date }) => date),
        column.account(({ toAdmin }) => toAdmin, text.toAdmin),
        column.deployment,
        { label: words.amount, type: 'money', value: ({ amount }) => amount, isSummed: true },
        {
          label: words.pricePaid,
          type: 'money',
          value: ({ pricePaid }) => pricePaid,
          isSummed: true,
        },
        {
          label: words.kind,
          type: 'text',
          value: ({ kind, isReversed }) =>
            isReversed ? `${text.kinds[kind]} (${text.reversed})` : text.kinds[kind],
        },
        column.prose(text.from, ({ fromAdmin }) => fromAdmin.username),
        column.prose(text.note, ({ note }) => note),
        { label: text.receiptNumber, type: 'text', value: ({ _id }) => _id, only: 'export' },
        ...(hasAdditions
          ? [
              column.actions(
                (row: Transaction) =>
                  !isBase(row.deployment) && (
                    <Button size="small" component={Link} to={linkTo('transactions', row, row._id)}>
                      {text.receipt}
                    </Button>
                  ),
              ),
            ]
          : []),
      ]}
    />
  );
}

export default function TransactionList(): ReactElement {
  const [text, words] = [useText(TEXT), useText(WORDS)];
  const [filter, controls] = useFilters({
    hasSearch: true,
    hasRange: true,
    selects: useIsBase() ? {} : { kind: { label: words.kind, choices: text.kinds } },
  });
  return (
    <Page title={words.menu.transactions}>
      {controls}
      <TransactionReport filter={filter} />
    </Page>
  );
}
