import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n';
import { moneyText } from '../numbers';
import { Rows } from '../ui';
import { lacksPrice, type Deal } from './deals';
import { PriceButton } from './PriceButton';

interface UnknownPriceProps {
  readonly deals: readonly Deal[];
  /** Those of a hall whose earnings are not known. */
  readonly bound?: { readonly unpricedCredit: number; readonly earnedAtMost: number };
}

/** Says why a figure is unknown, and offers the newest deal that lacks its price. */
export function UnknownPrice({ deals, bound }: UnknownPriceProps): ReactElement {
  const t = useTranslate();
  const newest = deals.find(lacksPrice);
  const figures = bound && {
    credit: moneyText(bound.unpricedCredit),
    most: moneyText(bound.earnedAtMost),
  };
  return (
    <Alert severity="warning" role="status">
      <Rows sx={{ gap: 1, justifyItems: 'start' }}>
        {figures ? t('earnings.unpriced', figures) : t('statement.unpriced')}
        {newest && <PriceButton deal={newest} deals={deals} color="inherit" />}
      </Rows>
    </Alert>
  );
}
