import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { Show } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { PORTAL } from '../api';
import { InstantText } from '../calendar';
import { FormDialog, LineInput, ProofInput } from '../forms';
import { birrText, deploymentName, useTranslate } from '../i18n';
import { moneyText } from '../numbers';
import { canUse, useApi } from '../providers';
import {
  DialogButton,
  Facts,
  LinkButton,
  Page,
  PrintButton,
  recordLink,
  Section,
  Signatures,
  TextLink,
} from '../ui';
import type { Transaction } from './TransactionList';

function ReverseDialog({ _id: id, deployment, amount, toAdmin }: Transaction): ReactElement {
  const api = useApi();
  const navigate = useNavigate();
  const args = { amount: moneyText(amount), name: toAdmin.username };
  async function submit(body: { note: string; password: string }, key: string): Promise<void> {
    const reversal = await api.reverseTransaction({ deployment, params: { id }, body, key });
    await navigate(recordLink('transactions', deployment, reversal._id));
  }
  return (
    <FormDialog name="reverse" args={args} onSubmit={submit}>
      <LineInput source="note" label="requests.reason" isRequired autoFocus />
      <ProofInput />
    </FormDialog>
  );
}

function Receipt(transaction: Transaction): ReactElement {
  const t = useTranslate();
  const { kind, deployment, pricePaid, reverses, isReversed } = transaction;
  const actions = (
    <>
      <LinkButton label="money.toHalls" to={PORTAL.root} />
      {canUse('reverseTransaction') && kind !== 'reversal' && !isReversed && (
        <DialogButton
          variant="text"
          color="error"
          label="money.reverse"
          dialog={<ReverseDialog {...transaction} />}
        />
      )}
      <PrintButton />
    </>
  );
  return (
    <Page title={t('money.receipt')} actions={actions} isNarrow>
      {isReversed && <Alert severity="warning">{t('money.reversed')}</Alert>}
      <Section title={t(`money.kinds.${kind}`)}>
        <Facts
          facts={{
            'common.date': <InstantText instant={transaction.date} />,
            'money.from': kind !== 'issue' && transaction.fromAdmin.username,
            'money.to': transaction.toAdmin.username,
            'network.deployment': deploymentName(deployment, t),
            'wallet.amount': <b>{birrText(transaction.amount, t)}</b>,
            'wallet.pricePaid': pricePaid !== null && birrText(pricePaid, t),
            'money.balanceAfter': birrText(transaction.wallet, t),
            'money.note': transaction.note,
            'money.receiptNumber': transaction._id,
            'money.reverses': reverses && (
              <TextLink to={recordLink('transactions', deployment, reverses)}>{reverses}</TextLink>
            ),
          }}
        />
        <Signatures names={[t('money.signature')]} />
      </Section>
    </Page>
  );
}

export default function TransactionShow(): ReactElement {
  return <Show<Transaction> render={({ record }) => record && <Receipt {...record} />} />;
}
