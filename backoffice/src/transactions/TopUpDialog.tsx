import { MIN_TOP_UP_BIRR } from '@bingo-hall/shared/network';
import type { Deployment } from '@bingo-hall/shared/sites';
import type { ReactElement } from 'react';
import { useNotify } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { session, type Located } from '../api';
import { amountOf, DeploymentInput, FormDialog, LineInput, ProofInput, type Typed } from '../forms';
import { fullName, useTranslate } from '../i18n';
import { canUse, useApi } from '../providers';
import { DialogButton, recordLink } from '../ui';
import { CreditInput, OwnFunds, PriceInput, useCanAfford } from './credit-inputs';

export type NamedAccount = Located<{ username: string }>;

interface Values extends Record<'amount' | 'pricePaid' | 'note', Typed> {
  readonly password: string;
  readonly deployment: Deployment;
}

const amountIn = ({ amount }: Partial<Values>): number => amountOf(amount) ?? 0;

/** Sends the credit, and opens its receipt where the backend gives one. */
function useTopUp(): (
  to: { _id: string; deployment: Deployment },
  values: Values,
  key: string,
) => Promise<void> {
  const t = useTranslate();
  const api = useApi();
  const navigate = useNavigate();
  const notify = useNotify();
  return async ({ _id: adminId, deployment }, values, key) => {
    const body = {
      username: session().username,
      password: values.password,
      amount: amountIn(values),
      pricePaid: amountOf(values.pricePaid),
      note: values.note ?? '',
    };
    const answer = await api.topUp({ deployment, params: { adminId }, body, key });
    if (answer.transaction)
      await navigate(recordLink('transactions', deployment, answer.transaction._id));
    else if ('isUnpaid' in answer && answer.isUnpaid)
      notify(t('money.unpaid'), { type: 'warning', autoHideDuration: null });
    else notify(t('money.done'), { type: 'success' });
  };
}

function Funds({ deployment }: { readonly deployment: Deployment }): ReactElement {
  return <OwnFunds deployment={deployment} amount={amountIn(useWatch<Values>())} />;
}

function TopUpDialog({ account }: { readonly account: NamedAccount }): ReactElement {
  const t = useTranslate();
  const topUp = useTopUp();
  const canAfford = useCanAfford(account.deployment);
  const hasReceipts = canUse('transaction', account.deployment);
  return (
    <FormDialog<Values>
      name="topUp"
      subject={fullName(account, t)}
      isReady={(values) => amountIn(values) >= MIN_TOP_UP_BIRR && canAfford(amountIn(values))}
      onSubmit={(values, key) => topUp(account, values, key)}
    >
      <Funds deployment={account.deployment} />
      <CreditInput />
      {hasReceipts && <PriceInput />}
      {hasReceipts && <LineInput source="note" label="money.note" />}
      <ProofInput />
    </FormDialog>
  );
}

export function IssueDialog(): ReactElement {
  const api = useApi();
  const topUp = useTopUp();
  async function issue(values: Values, key: string): Promise<void> {
    const { deployment } = values;
    const { account } = await api.networkSummary({ deployment, query: {} });
    await topUp({ ...account, deployment }, values, key);
  }
  return (
    <FormDialog<Values>
      name="issueCredit"
      defaultValues={{ deployment: session().signedInTo[0] }}
      isReady={(values) => amountIn(values) >= MIN_TOP_UP_BIRR}
      onSubmit={issue}
    >
      <CreditInput />
      <DeploymentInput />
      {canUse('transaction') && <LineInput source="note" label="money.note" />}
      <ProofInput />
    </FormDialog>
  );
}

export function TopUpButton({ account }: { readonly account: NamedAccount }): ReactElement {
  const t = useTranslate();
  return (
    <DialogButton
      size="small"
      label="money.topUp"
      aria-label={`${t('money.topUp')}: ${fullName(account, t)}`}
      dialog={<TopUpDialog account={account} />}
    />
  );
}
