import { expect, it, vi } from 'vitest';
import { sumColumns } from '../lists/column-sums';
import { amountColumns } from './amount-columns';

vi.mock('../i18n', () => ({}));
vi.mock('../ui', () => ({}));

const dealTo = (username: string, amount: number, pricePaid: number | null) => ({
  toAdmin: { _id: username, username },
  amount,
  pricePaid,
});

it("adds up a reseller's purchases apart from its sales", () => {
  const deals = [
    dealTo('agent', 500_000, 60_000),
    dealTo('lion', 20_000, 3200),
    dealTo('ibex', 10_000, null),
  ];
  expect(sumColumns(amountColumns('agent'), deals, String)).toEqual({
    'wallet.amount': 30_000,
    'wallet.pricePaid': 3200,
    'money.received': 500_000,
    'money.purchasePrice': 60_000,
  });
});
