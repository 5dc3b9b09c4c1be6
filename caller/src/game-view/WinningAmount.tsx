import { formatBirr } from '@bingo-hall/shared/money';
import { cashToPay, type Winner } from '@bingo-hall/shared/plan';
import type { JSX } from 'preact';
import { birrText, t } from '../i18n/text';

/** Such as `160 − 24 tax = 136`. Undefined when nothing is withheld. */
export function taxText(winner: Winner): string | undefined {
  const { amount, tax } = winner;
  if (!tax) return undefined;
  return `${formatBirr(amount)} − ${formatBirr(tax)} ${t().check.tax} = ${formatBirr(cashToPay(winner))}`;
}

/** What one winner is handed, and how that follows from the prize. */
export function WinningAmount({ winner }: { readonly winner: Winner }): JSX.Element {
  const text = t().check;
  return (
    <p class="winning-amount">
      {winner.tax && <small>{taxText(winner)}</small>}
      {winner.tax ? text.cashToPay : text.amount}: <b>{birrText(cashToPay(winner))}</b>
    </p>
  );
}
