import { sql, type Kysely } from 'kysely';
import { refersTo, required } from './columns';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('ledger_accounts')
    .addColumn('owner_id', 'text', refersTo('accounts.id'))
    .addColumn('purpose', 'text', required)
    .addColumn('balance', 'bigint', required)
    .addColumn('entries', 'integer', required)
    .addPrimaryKeyConstraint('ledger_accounts_key', ['owner_id', 'purpose'])
    .execute();

  await db.schema
    .createTable('ledger_entries')
    .addColumn('owner_id', 'text', refersTo('accounts.id'))
    .addColumn('purpose', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('transfer_id', 'text', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('balance_after', 'bigint', required)
    .addColumn('reason', 'text', required)
    .addColumn('game_id', 'text')
    .addColumn('price_paid', 'bigint')
    .addColumn('created_at', 'text', required)
    .addPrimaryKeyConstraint('ledger_entries_key', ['owner_id', 'purpose', 'position'])
    .execute();

  await db.schema.createIndex('entries_by_game').on('ledger_entries').column('game_id').execute();
  await db.schema
    .createIndex('entries_beyond_commission')
    .on('ledger_entries')
    .columns(['owner_id', 'purpose', 'created_at'])
    .where(sql<boolean>`reason <> 'commission'`)
    .execute();

  await db.schema
    .createTable('wallet_days')
    .addColumn('owner_id', 'text', refersTo('accounts.id'))
    .addColumn('day', 'text', required)
    .addColumn('reason', 'text', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('entries', 'integer', required)
    .addPrimaryKeyConstraint('wallet_days_key', ['owner_id', 'day', 'reason'])
    .execute();

  await db.schema
    .createTable('idempotency_keys')
    .addColumn('account_id', 'text', refersTo('accounts.id'))
    .addColumn('key', 'text', required)
    .addColumn('fingerprint', 'text', required)
    .addColumn('answer', 'text', required)
    .addColumn('created_at', 'text', required)
    .addPrimaryKeyConstraint('idempotency_keys_key', ['account_id', 'key'])
    .execute();
}
