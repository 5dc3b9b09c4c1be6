import type { Deployment } from '@bingo-hall/shared/sites';
import { Alert, AlertTitle } from '@mui/material';
import type { ReactElement } from 'react';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import { AmountInput } from '../../ui/AmountInput';
import { moneyText } from '../../ui/format';
import { useSummary } from '../data/use-gathered';
import { IS_SUPER } from '../desk';
import { WORDS } from '../parts/text';
import { TEXT } from './text';

export function PriceInput(): ReactElement {
  return (
    <AmountInput
      source="pricePaid"
      label={useText(WORDS).pricePaid}
      helperText={useText(TEXT).priceHint}
    />
  );
}

/** The super-admin may overdraw. Where the balance is not known, the server decides. */
export function useCanAfford(deployment: Deployment): (amount: number) => boolean {
  const wallet = useSummary(deployment)?.account.wallet;
  return (amount) => IS_SUPER || wallet === undefined || amount <= wallet;
}

interface OwnFundsProps {
  readonly deployment: Deployment;
  readonly amount: number;
}

export function OwnFunds({ deployment, amount }: OwnFundsProps): ReactElement | null {
  const [text, { refusals }] = [useText(TEXT), useText(COMMON)];
  const wallet = useSummary(deployment)?.account.wallet;
  if (wallet === undefined) return null;
  const isShort = amount > 0 && amount > wallet;
  const shortage = IS_SUPER ? 'warning' : 'error';
  return (
    <Alert severity={isShort ? shortage : 'info'} sx={{ mb: 1 }}>
      {isShort && <AlertTitle>{refusals.insufficientFunds()}</AlertTitle>}
      {text.yours(moneyText(wallet))} {isShort && IS_SUPER && text.goesBelowZero}
    </Alert>
  );
}
