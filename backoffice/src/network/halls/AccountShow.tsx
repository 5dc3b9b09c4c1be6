import { Box, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useCalendarText } from '../../calendar/use-calendar';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import { useIsBase } from '../../providers/use-backends';
import { percentOf } from '../../ui/birr';
import { Fetched } from '../../ui/Fetched';
import { Figures } from '../../ui/Figures';
import { moneyText } from '../../ui/format';
import { Page, PageTabs } from '../../ui/Page';
import { useShownRecord } from '../../ui/use-shown-record';
import { RESOURCES } from '../desk';
import { GameReport } from '../figures/LastGames';
import { ProfitReport } from '../figures/Profits';
import { AccountStatement } from '../money/Statement';
import { TopUpButton } from '../money/TopUpDialog';
import { TransactionReport } from '../money/TransactionList';
import { WORDS } from '../parts/text';
import { useFullName, type Account, type AccountProps } from './account';
import { useChanges } from './AccountActions';
import { TEXT } from './text';
import { StateChips } from './use-account-columns';

const HALL_FIGURES = [
  'wallet',
  'todayProfit',
  'monthProfit',
  'totalProfit',
  'avgMonthProfit',
  'avgAllTimeProfit',
] as const;

function AccountPage({ account }: AccountProps): ReactElement {
  const [text, { menu }, common, calendar] = [
    useText(TEXT),
    useText(WORDS),
    useText(COMMON),
    useCalendarText(),
  ];
  const { _id: adminId, deployment, role, lastLoginTime } = account;
  const [filter, isHall] = [{ adminId, deployment }, role === 'operator'];
  const isBase = useIsBase(deployment);
  const facts = [
    isHall && `${text.commission}: ${percentOf(account.commissionRate)}%`,
    role === 'reseller' && `${text.reseller} · ${text.prefixes}: ${account.prefixes.join(', ')}`,
    lastLoginTime && `${text.lastSignIn}: ${calendar.instant(lastLoginTime)}`,
  ];
  const changes = useChanges({ account }).map(({ label, open }) => (
    <Button key={label} size="small" onClick={open}>
      {label}
    </Button>
  ));

  return (
    <Page title={useFullName()(account)}>
      <Typography component="div" variant="body2" sx={{ mt: -1.5, color: 'text.secondary' }}>
        <StateChips account={account} />
        {facts.filter(Boolean).join(' · ')}
      </Typography>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, displayPrint: 'none' }}>
        {role !== 'super' && <TopUpButton account={account} />}
        {changes}
      </Box>
      <Figures
        figures={HALL_FIGURES.slice(0, isHall ? undefined : 1).map((name) => ({
          label: text[name],
          value: moneyText(account[name]),
        }))}
      />
      <PageTabs
        tabs={{
          ...(isHall && {
            profit: { label: text.stats, content: <ProfitReport filter={filter} /> },
            games: { label: common.games, content: <GameReport filter={filter} /> },
          }),
          ...(!isBase && {
            statement: { label: text.statement, content: <AccountStatement {...filter} /> },
          }),
          transactions: {
            label: menu.transactions,
            content: <TransactionReport filter={filter} />,
          },
        }}
      />
    </Page>
  );
}

export default function AccountShow(): ReactElement {
  return (
    <Fetched query={useShownRecord<Account>(RESOURCES.halls)}>
      {(account) => <AccountPage key={account.id} account={account} />}
    </Fetched>
  );
}
