import type { DealOnWire } from '@bingo-hall/shared/contract';
import type { Deployment } from '@bingo-hall/shared/sites';
import type { Amount } from '@bingo-hall/shared/statements';
import type { Key, Translate } from '../i18n';
import type { Column } from '../lists';
import { moneyText } from '../numbers';

/** `adminId` names the hall, where the page is about several. */
export type Deal = DealOnWire & { readonly deployment?: Deployment; readonly adminId?: string };

export const lacksPrice = ({ price }: DealOnWire): boolean => price === null;

/** What 100 Birr of credit cost. */
export function priceRateText(price: number, credit: number, t: Translate): string {
  return t('earnings.rate', { price: moneyText((100 * price) / credit) });
}

/** An unknown amount is a word, which no spreadsheet adds up as a zero. */
export function amountColumn<Name extends string>(
  name: Name,
  label: Key,
): Column<Partial<Record<Name, Amount>>> {
  return {
    label,
    type: 'money',
    value: (row, t) => row[name] ?? t('statement.unknown'),
    isSummed: true,
  };
}

export const DEAL_COLUMNS: Column<Deal>[] = [
  { label: 'common.date', type: 'day', value: 'date' },
  { label: 'money.counterparty', value: 'counterparty' },
  { label: 'statement.credit', type: 'money', value: 'amount', isSummed: true },
  amountColumn('price', 'statement.price'),
  { label: 'money.note', value: 'note', only: 'export' },
];
