import type { ReactElement } from 'react';
import { List, Show } from 'react-admin';
import { useCalendarText } from '../calendar';
import { LastGames } from '../games/LastGameList';
import { fullName, useTranslate } from '../i18n';
import { percentOf } from '../numbers';
import { Profits } from '../profits/ProfitList';
import { canUse, useReserves } from '../providers';
import { Reserves } from '../reserves/Reserves';
import { Statement } from '../statements/AccountStatement';
import { TopUpButton } from '../transactions/TopUpDialog';
import { TransactionTable } from '../transactions/TransactionList';
import { DialogButton, Figures, LoadFailure, Note, Page, PageTabs, Row, type Figure } from '../ui';
import { StateChips, type Account, type AccountProps } from './account';
import { changesOf } from './AccountMenu';

const HALL_FIGURES = [
  'wallet',
  'todayProfit',
  'monthProfit',
  'totalProfit',
  'avgMonthProfit',
  'avgAllTimeProfit',
] as const;

function AccountPage({ account }: AccountProps): ReactElement {
  const t = useTranslate();
  const calendar = useCalendarText();
  const { _id: adminId, deployment, role, lastLoginTime } = account;
  const filter = { adminId, deployment };
  const isHall = role === 'operator';
  const facts = [
    isHall && `${t('accounts.commission')}: ${percentOf(account.commissionRate)}%`,
    role === 'reseller' &&
      `${t('accounts.reseller')} · ${t('accounts.prefixes')}: ${account.prefixes.join(', ')}`,
    lastLoginTime && `${t('accounts.lastSignIn')}: ${calendar.instant(lastLoginTime)}`,
  ];
  const reserveQuery = useReserves(isHall ? account : undefined);
  const { data: reserves = [] } = reserveQuery;
  const figures = HALL_FIGURES.slice(0, isHall ? undefined : 1).map((name): Figure => ({
    label: `accounts.${name}`,
    value: account[name],
  }));
  const reserve = reserves.find(({ status }) => status === 'active');
  if (reserve) figures.splice(1, 0, { label: 'reserves.reserve', value: reserve.remaining });
  const transactions = (
    <List resource="transactions" filter={filter} disableSyncWithLocation>
      <TransactionTable trader={isHall ? undefined : account.username} />
    </List>
  );
  return (
    <Page title={fullName(account, t)}>
      <Note as="div" sx={{ mt: -1.5 }}>
        <StateChips account={account} /> {facts.filter(Boolean).join(' · ')}
      </Note>
      <Row sx={{ displayPrint: 'none' }}>
        {role !== 'super' && <TopUpButton account={account} />}
        {changesOf(account).map(([label, dialog]) => (
          <DialogButton key={label} variant="text" size="small" label={t(label)} dialog={dialog} />
        ))}
      </Row>
      <Figures figures={figures} />
      {reserveQuery.error && canUse('reserves', deployment) && <LoadFailure {...reserveQuery} />}
      <PageTabs
        tabs={{
          ...(isHall && {
            profit: ['accounts.stats', <Profits filter={filter} />],
            games: ['common.games', <LastGames filter={filter} />],
          }),
          ...(canUse('walletStatement', deployment) && {
            statement: ['accounts.statement', <Statement filter={filter} />],
          }),
          ...(reserves.length > 0 && {
            reserve: ['reserves.reserve', <Reserves reserves={reserves} hall={account} />],
          }),
          transactions: ['menu.network.transactions', transactions],
        }}
      />
    </Page>
  );
}

export default function AccountShow(): ReactElement {
  return (
    <Show<Account>
      resource="halls"
      render={({ record }) => record && <AccountPage key={record.id} account={record} />}
    />
  );
}
