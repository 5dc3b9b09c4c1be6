import { sql, type Kysely } from 'kysely';
import { refersTo, required, zeroAtFirst } from './columns';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('entered_prices')
    .addColumn('account_id', 'text', refersTo('accounts.id'))
    .addColumn('transaction_id', 'text', refersTo('transactions.id'))
    .addColumn('price', 'bigint', required)
    .addPrimaryKeyConstraint('entered_prices_key', ['account_id', 'transaction_id'])
    .execute();

  await db.schema
    .alterTable('transactions')
    .addColumn('reserve_after', 'bigint', zeroAtFirst)
    .execute();
  await sql`update transactions set reserve_after = (
      select coalesce(sum(amount), 0) from ledger_entries
      where owner_id = transactions.to_id and purpose = 'reserve'
        and ledger_entries.created_at < transactions.created_at)`.execute(db);

  await db.schema
    .createIndex('till_movements_by_time')
    .on('till_movements')
    .columns(['hall_id', 'created_at'])
    .execute();
}
