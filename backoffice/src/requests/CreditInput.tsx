import { MIN_TOP_UP_BIRR } from '@bingo-hall/shared/network';
import type { ReactElement } from 'react';
import { useText } from '../i18n/use-text';
import { AmountInput } from '../ui/AmountInput';
import { countText } from '../ui/format';
import { TEXT } from './text';

/** The amount of a top-up, asked for or given. */
export function CreditInput(): ReactElement {
  const text = useText(TEXT);
  return (
    <AmountInput
      source="amount"
      label={text.amount}
      helperText={text.atLeast(countText(MIN_TOP_UP_BIRR))}
      min={MIN_TOP_UP_BIRR}
      isRequired
      autoFocus
    />
  );
}
