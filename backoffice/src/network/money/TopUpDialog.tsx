import { MIN_TOP_UP_BIRR } from '@bingo-hall/shared/network';
import type { Deployment } from '@bingo-hall/shared/sites';
import { Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useNotify } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { useText } from '../../i18n/use-text';
import { useApiAction, useHallData } from '../../providers/use-api';
import { useIsBase } from '../../providers/use-backends';
import { CreditInput } from '../../requests/CreditInput';
import { amountOf } from '../../ui/AmountInput';
import { LineInput } from '../../ui/LineInput';
import { linkTo } from '../desk';
import { aimedAt, useFullName, type NamedAccount } from '../halls/account';
import { DeploymentInput } from '../parts/deployments';
import { FormDialog, useDialog } from '../parts/dialogs';
import { ProofInput, type Typed } from '../parts/inputs';
import { manager, signedInTo } from '../sign-in/manager';
import { OwnFunds, PriceInput, useCanAfford } from './inputs';
import { TEXT } from './text';

interface Values extends Record<'amount' | 'pricePaid' | 'note', Typed> {
  readonly password: string;
  readonly deployment: Deployment;
}

const amountIn = ({ amount }: Partial<Values>): number => amountOf(amount) ?? 0;

/** Sends the credit, and opens its receipt. The base API gives none. */
function useTopUp(): (
  account: NamedAccount,
  values: Values,
  idempotencyKey: string,
) => Promise<void> {
  const [topUp, navigate] = [useApiAction('topUp'), useNavigate()];
  const [text, notify] = [useText(TEXT), useNotify()];
  return async (account, values, idempotencyKey) => {
    const body = {
      username: manager().username,
      password: values.password,
      amount: amountIn(values),
      pricePaid: amountOf(values.pricePaid),
      note: values.note ?? '',
    };
    const answer = await topUp({ ...aimedAt(account), body, idempotencyKey });
    if (answer.transaction) await navigate(linkTo('transactions', account, answer.transaction._id));
    else if ('isUnpaid' in answer && answer.isUnpaid)
      notify(text.unpaid, { type: 'warning', autoHideDuration: null });
    else notify(text.done, { type: 'success' });
  };
}

function Funds({ deployment }: { readonly deployment: Deployment }): ReactElement {
  return <OwnFunds deployment={deployment} amount={amountIn(useWatch<Values>())} />;
}

function TopUpDialog({ account }: { readonly account: NamedAccount }): ReactElement {
  const [text, fullName] = [useText(TEXT), useFullName()];
  const hasAdditions = !useIsBase(account.deployment);
  const [topUp, canAfford] = [useTopUp(), useCanAfford(account.deployment)];
  return (
    <FormDialog<Values>
      title={`${text.topUp}: ${fullName(account)}`}
      submitLabel={text.add}
      failureText={text.failed}
      isReady={(values) => amountIn(values) >= MIN_TOP_UP_BIRR && canAfford(amountIn(values))}
      onSubmit={(values, idempotencyKey) => topUp(account, values, idempotencyKey)}
    >
      <Funds deployment={account.deployment} />
      <CreditInput />
      {hasAdditions && <PriceInput />}
      {hasAdditions && <LineInput source="note" label={text.note} />}
      <ProofInput />
    </FormDialog>
  );
}

function IssueDialog(): ReactElement {
  const [text, data, topUp] = [useText(TEXT), useHallData(), useTopUp()];
  async function issue(values: Values, idempotencyKey: string): Promise<void> {
    const { deployment } = values;
    const { account } = await data.call('networkSummary', { deployment, query: {} });
    await topUp({ ...account, deployment }, values, idempotencyKey);
  }
  return (
    <FormDialog<Values>
      title={text.issue}
      defaultValues={{ deployment: signedInTo()[0] }}
      submitLabel={text.add}
      failureText={text.failed}
      isReady={(values) => amountIn(values) >= MIN_TOP_UP_BIRR}
      onSubmit={issue}
    >
      <Typography gutterBottom>{text.issueAbout}</Typography>
      <CreditInput />
      <DeploymentInput />
      {!useIsBase() && <LineInput source="note" label={text.note} />}
      <ProofInput />
    </FormDialog>
  );
}

export function TopUpButton({ account }: { readonly account: NamedAccount }): ReactElement {
  const [text, fullName, show] = [useText(TEXT), useFullName(), useDialog()];
  return (
    <Button
      size="small"
      variant="outlined"
      aria-label={`${text.topUp}: ${fullName(account)}`}
      onClick={() => show(<TopUpDialog account={account} />)}
    >
      {text.topUp}
    </Button>
  );
}

export function IssueButton(): ReactElement {
  const show = useDialog();
  return (
    <Button variant="outlined" onClick={() => show(<IssueDialog />)}>
      {useText(TEXT).issue}
    </Button>
  );
}
