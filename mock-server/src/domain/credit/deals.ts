import { addisDay } from '@bingo-hall/shared/calendar';
import type { DealOnWire } from '@bingo-hall/shared/contract';
import { birr, type Santim } from '@bingo-hall/shared/money';
import type { Purchase } from '@bingo-hall/shared/statements';
import { sql } from 'kysely';
import type { Db, Instant } from '../../db/tables';
import { priceKnownTo } from '../ledger/entered-prices';
import { IS_NOT_COMMISSION } from '../ledger/periods';

/** Credit that an account bought or sold. A reversal has the opposite amount and price. */
export interface Deal extends Purchase {
  readonly id: string;
  readonly at: Instant;
  /** Its place among the wallet's entries. */
  readonly position: number;
  readonly isSale: boolean;
  readonly counterpartyId: string;
  readonly counterparty: string;
  readonly takesPrice: boolean;
  readonly note: string;
}

/** All of them, in the order in which they moved the wallet. */
export async function dealsOf(db: Db, accountId: string): Promise<Deal[]> {
  const otherParty = sql<string>`coalesce(
    nullif(transactions.to_id, ${accountId}), transactions.from_id)`;
  const rows = await db
    .selectFrom('ledger_entries')
    .innerJoin('transactions', 'transactions.id', 'transfer_id')
    .innerJoin('accounts', (join) => join.on('accounts.id', '=', otherParty))
    .leftJoin('transactions as reversal', 'reversal.reverses_id', 'transactions.id')
    .selectAll('transactions')
    .select(['position', 'username', 'accounts.id as other_id', 'reversal.id as reversal_id'])
    .select(sql<Santim>`balance_after - ledger_entries.amount`.as('wallet_before'))
    .select(priceKnownTo(accountId).as('price'))
    .where('owner_id', '=', accountId)
    .where('purpose', '=', 'wallet')
    .where(IS_NOT_COMMISSION)
    .execute();
  // Sorted here, or the database would read every game's commission in its order.
  rows.sort((a, b) => a.position - b.position);

  return rows.map((row) => {
    const isSale = row.to_id !== accountId;
    const isMistake = row.reversal_id !== null || row.reverses_id !== null;
    const isIssued = row.from_id === row.to_id;
    return {
      ...{ id: row.id, at: row.created_at, position: row.position, note: row.note },
      ...{ counterpartyId: row.other_id, counterparty: row.username, isSale, isMistake },
      amount: row.amount,
      price: row.price ?? (isIssued || isMistake ? 0 : null),
      takesPrice: row.price_paid === null && !isIssued && !isMistake,
      heldBefore: row.wallet_before + (isSale ? 0 : row.reserve_after),
    };
  });
}

export function dealOnWire(deal: Deal): DealOnWire {
  const { id, isSale, counterparty, takesPrice, note } = deal;
  return {
    ...{ id, isSale, counterparty, takesPrice, note },
    date: addisDay(new Date(deal.at)),
    amount: birr(deal.amount),
    price: deal.price === null ? null : birr(deal.price),
  };
}
