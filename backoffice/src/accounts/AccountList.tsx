import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { List } from 'react-admin';
import { IS_SUPER } from '../api';
import { useCatalogue, useTranslate } from '../i18n';
import {
  accountColumn,
  actionsColumn,
  ChoiceFilter,
  DEPLOYMENT_COLUMN,
  Filters,
  ListTable,
  onlyInExport,
  SearchFilter,
  type Column,
} from '../lists';
import { percentOf } from '../numbers';
import { useShare } from '../profits/use-share';
import { useSummaries } from '../providers';
import { IssueDialog, TopUpButton } from '../transactions/TopUpDialog';
import { DialogButton, NewButton, Page } from '../ui';
import { StateChips, statesOf, type Account } from './account';
import { AccountCreate } from './AccountCreate';
import { AccountMenu } from './AccountMenu';

function moneyColumn(
  field: 'wallet' | `${'today' | 'week' | 'month' | 'total'}Profit`,
): Column<Account> {
  return { label: `accounts.${field}`, type: 'money', value: field, sortBy: field, isSummed: true };
}

function useColumns(role: 'operator' | 'reseller'): Column<Account>[] {
  const ofHall: Column<Account>[] = [
    {
      label: 'reserves.reserve',
      type: 'money',
      value: 'reserve',
      isSummed: true,
      isOptional: true,
    },
    {
      label: 'accounts.gamesToday',
      type: 'number',
      value: 'gamesToday',
      sortBy: 'gamesToday',
      isSummed: true,
    },
    moneyColumn('todayProfit'),
    ...useShare().columns((hall: Account) => hall.todayProfit),
    moneyColumn('weekProfit'),
    moneyColumn('monthProfit'),
    onlyInExport(moneyColumn('totalProfit')),
    {
      label: 'accounts.commission',
      type: 'number',
      value: (hall) => percentOf(hall.commissionRate),
      render: (hall) => `${percentOf(hall.commissionRate)}%`,
      sortBy: 'commissionRate',
    },
  ];
  const ofReseller: Column<Account>[] = [
    { label: 'accounts.prefixes', value: ({ prefixes }) => prefixes.join(', ') },
  ];
  return [
    {
      ...accountColumn((account: Account) => account, 'signIn.username'),
      render: (account) => (
        <Box
          sx={{
            minWidth: '5rem',
            color: 'primary.main',
            fontWeight: 600,
            overflowWrap: 'anywhere',
          }}
        >
          <div>{account.username}</div>
          <StateChips account={account} />
        </Box>
      ),
      sortBy: 'username',
    },
    DEPLOYMENT_COLUMN,
    moneyColumn('wallet'),
    ...(role === 'operator' ? ofHall : ofReseller),
    {
      label: 'common.status',
      only: 'export',
      value: (account, t) =>
        statesOf(account)
          .map((state) => t(`accounts.groups.${state}`))
          .join(', '),
    },
    {
      label: 'accounts.lastSignIn',
      type: 'instant',
      only: role === 'operator' ? 'export' : undefined,
      value: 'lastLoginTime',
      sortBy: 'lastLoginTime',
    },
    actionsColumn((account) => (
      <>
        <TopUpButton account={account} />
        <AccountMenu account={account} />
      </>
    )),
  ];
}

interface AccountListProps {
  readonly role?: 'operator' | 'reseller';
  readonly children?: ReactNode;
}

export default function AccountList(props: AccountListProps): ReactElement {
  const { role = 'reseller', children } = props;
  const t = useTranslate();
  const resource = role === 'operator' ? 'halls' : 'resellers';
  const { current, blocked, retired, test } = useCatalogue().accounts.groups;
  const groups = { '': current, blocked, retired, ...(IS_SUPER && { test }) };
  // The form starts with a prefix that comes in the summary.
  const { isPending } = useSummaries();
  const actions = (
    <>
      {IS_SUPER && <DialogButton label="money.issue" dialog={<IssueDialog />} />}
      <NewButton
        label={`accounts.register.${role}`}
        disabled={isPending}
        dialog={<AccountCreate role={role} />}
      />
    </>
  );
  return (
    <Page title={t(`menu.network.${resource}`)} actions={actions}>
      {children}
      <List resource={resource} sort={{ field: 'username', order: 'ASC' }}>
        <Filters>
          <SearchFilter />
          <ChoiceFilter source="group" label="accounts.group" choices={groups} />
        </Filters>
        <ListTable name={resource} columns={useColumns(role)} />
      </List>
    </Page>
  );
}
