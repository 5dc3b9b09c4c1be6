import { MIN_TOP_UP_BIRR } from '@bingo-hall/shared/network';
import { refusal } from '@bingo-hall/shared/refusals';
import type { Deployment } from '@bingo-hall/shared/sites';
import { Alert, AlertTitle } from '@mui/material';
import type { ReactElement } from 'react';
import { IS_SUPER } from '../api';
import { AmountInput } from '../forms';
import { useTranslate } from '../i18n';
import { countText, moneyText } from '../numbers';
import { useSummary } from '../providers';
import { useRefusalText } from '../ui';

/** The amount of a top-up, asked for or given. */
export function CreditInput(): ReactElement {
  const t = useTranslate();
  return (
    <AmountInput
      source="amount"
      label="requests.amount"
      helperText={t('requests.atLeast', { min: countText(MIN_TOP_UP_BIRR) })}
      min={MIN_TOP_UP_BIRR}
      isRequired
      autoFocus
    />
  );
}

export function PriceInput(): ReactElement {
  return <AmountInput source="pricePaid" label="wallet.pricePaid" helperText="money.priceHint" />;
}

/** The super-admin may overdraw. Where the balance is not known, the server decides. */
export function useCanAfford(deployment: Deployment): (amount: number) => boolean {
  const wallet = useSummary(deployment)?.account.wallet;
  return (amount) => IS_SUPER || wallet === undefined || amount <= wallet;
}

export function OwnFunds(props: { deployment: Deployment; amount: number }): ReactElement | null {
  const { deployment, amount } = props;
  const t = useTranslate();
  const refusalText = useRefusalText();
  const wallet = useSummary(deployment)?.account.wallet;
  if (wallet === undefined) return null;
  const isShort = amount > 0 && amount > wallet;
  const shortage = IS_SUPER ? 'warning' : 'error';
  return (
    <Alert severity={isShort ? shortage : 'info'} sx={{ mb: 1 }}>
      {isShort && <AlertTitle>{refusalText(refusal('insufficientFunds'))}</AlertTitle>}
      {t('money.yours', { balance: moneyText(wallet) })}{' '}
      {isShort && IS_SUPER && t('money.goesBelowZero')}
    </Alert>
  );
}
