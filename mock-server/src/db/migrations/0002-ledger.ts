import type { Kysely } from 'kysely';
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
    .addColumn('created_at', 'text', required)
    .addPrimaryKeyConstraint('ledger_entries_key', ['owner_id', 'purpose', 'position'])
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
