import type { TransactionOnWire } from '@bingo-hall/shared/contract';
import type { Key } from '../i18n';
import type { Column } from '../lists';

type Deal = Pick<TransactionOnWire, 'toAdmin' | 'amount' | 'pricePaid'>;

/** Credit that came to `trader` has columns of its own, so that no total adds purchases to sales. */
export function amountColumns(trader: string): Column<Deal>[] {
  const column = (
    label: Key,
    field: 'amount' | 'pricePaid',
    isIncoming: boolean,
  ): Column<Deal> => ({
    label,
    type: 'money',
    value: (deal) => ((deal.toAdmin.username === trader) === isIncoming ? deal[field] : null),
    isSummed: true,
    isOptional: isIncoming,
  });
  return [
    column('wallet.amount', 'amount', false),
    column('wallet.pricePaid', 'pricePaid', false),
    column('money.received', 'amount', true),
    column('money.purchasePrice', 'pricePaid', true),
  ];
}
