import type { Santim } from '@bingo-hall/shared/money';
import { sql, type RawBuilder } from 'kysely';

/**
 * For a query on the table `transactions`: the price that came with it, or else the one that this
 * account entered afterwards. One party's word never changes the other's books.
 */
export function priceKnownTo(accountId: string): RawBuilder<Santim | null> {
  return sql`coalesce(transactions.price_paid, (
    select case when transactions.reverses_id is null then price else -price end
    from entered_prices where account_id = ${accountId}
      and transaction_id = coalesce(transactions.reverses_id, transactions.id)))`;
}
