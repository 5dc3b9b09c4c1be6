import { Box, Chip } from '@mui/material';
import type { ReactElement } from 'react';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import { percentOf } from '../../ui/birr';
import type { Column } from '../../ui/columns';
import { wrapped } from '../../ui/wrapped';
import { useShareColumn } from '../figures/use-share';
import { TopUpButton } from '../money/TopUpDialog';
import { useCommonColumns } from '../parts/columns';
import { WORDS } from '../parts/text';
import { isBlockedFromAbove, type Account, type AccountProps } from './account';
import { AccountMenu } from './AccountActions';
import { TEXT } from './text';

type State = 'blocked' | 'retired' | 'test';

function statesOf({ isBlocked: blocked, isRetired: retired, isTest: test }: Account): State[] {
  return (['blocked', 'retired', 'test'] as const).filter(
    (state) => ({ blocked, retired, test })[state],
  );
}

export function StateChips({ account }: AccountProps): ReactElement {
  const { groups, blockedBySuper } = useText(TEXT);
  return (
    <>
      {statesOf(account).map((state) => (
        <Chip
          key={state}
          label={
            state === 'blocked' && isBlockedFromAbove(account) ? blockedBySuper : groups[state]
          }
          size="small"
          variant="outlined"
          color={state === 'blocked' ? 'error' : 'default'}
          sx={{ mr: 0.5 }}
        />
      ))}
    </>
  );
}

export function useAccountColumns(role: 'operator' | 'reseller'): Column<Account>[] {
  const [text, words, common, column] = [
    useText(TEXT),
    useText(WORDS),
    useText(COMMON),
    useCommonColumns(),
  ];
  const share = useShareColumn<Account>((hall) => hall.todayProfit);
  const money = (
    field: 'wallet' | `${'today' | 'week' | 'month' | 'total'}Profit`,
  ): Column<Account> => ({
    label: text[field],
    type: 'money',
    value: (account) => account[field],
    sortBy: field,
    isSummed: true,
  });

  const ofHall: Column<Account>[] = [
    {
      label: text.gamesToday,
      type: 'number',
      value: (hall) => hall.gamesToday,
      sortBy: 'gamesToday',
      isSummed: true,
    },
    money('todayProfit'),
    ...share,
    money('weekProfit'),
    money('monthProfit'),
    { ...money('totalProfit'), only: 'export' },
    {
      label: text.commission,
      type: 'number',
      value: (hall) => percentOf(hall.commissionRate),
      render: (hall) => `${percentOf(hall.commissionRate)}%`,
      sortBy: 'commissionRate',
    },
  ];
  return [
    {
      ...column.account((account: Account) => account, words.username),
      render: (account) => (
        <Box sx={{ color: 'primary.main', fontWeight: 600 }}>
          {wrapped(account.username)}
          <StateChips account={account} />
        </Box>
      ),
      sortBy: 'username',
    },
    column.deployment,
    money('wallet'),
    ...(role === 'operator'
      ? ofHall
      : [column.prose(text.prefixes, ({ prefixes }: Account) => prefixes.join(', '))]),
    {
      label: common.status,
      type: 'text',
      only: 'export',
      value: (account) =>
        statesOf(account)
          .map((state) => text.groups[state])
          .join(', '),
    },
    {
      label: text.lastSignIn,
      type: 'instant',
      only: role === 'operator' ? 'export' : undefined,
      value: (account) => account.lastLoginTime,
      sortBy: 'lastLoginTime',
    },
    column.actions((account: Account) => (
      <>
        <TopUpButton account={account} />
        <AccountMenu account={account} />
      </>
    )),
  ];
}
