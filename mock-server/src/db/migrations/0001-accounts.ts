import { builtInDeck } from '@bingo-hall/shared/cards';
import { sql, type Kysely } from 'kysely';
import { key, refersTo, required, zeroAtFirst } from './columns';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('settings')
    .addColumn('name', 'text', key)
    .addColumn('value', 'text', required)
    .execute();

  await db.schema
    .createTable('decks')
    .addColumn('id', 'text', key)
    .addColumn('cards', 'text', required)
    .execute();
  const cards = JSON.stringify(builtInDeck());
  await sql`insert into decks (id, cards) values ('built-in', ${cards})`.execute(db);

  await db.schema
    .createTable('accounts')
    .addColumn('id', 'text', key)
    .addColumn('username', 'text', required)
    .addColumn('username_key', 'text', (column) => column.notNull().unique())
    .addColumn('role', 'text', required)
    .addColumn('password_hash', 'text', required)
    .addColumn('created_at', 'text', required)
    .addColumn('last_login_at', 'text')
    .execute();

  await db.schema
    .createTable('halls')
    .addColumn('account_id', 'text', (column) => key(column).references('accounts.id'))
    .addColumn('commission_rate', 'integer', required)
    .addColumn('deck_id', 'text', refersTo('decks.id'))
    .addColumn('next_seed', 'text', required)
    .addColumn('games_started', 'integer', zeroAtFirst)
    .addColumn('jackpot_enabled', 'integer', zeroAtFirst)
    .addColumn('jackpot_rate', 'integer', required)
    .addColumn('jackpot_hold_game_id', 'text')
    .addColumn('last_ball_only', 'integer', required)
    .addColumn('multiplier_rule', 'text', required)
    .addColumn('whole_birr_prizes', 'integer', required)
    .execute();

  await db.schema
    .createTable('passcodes')
    .addColumn('account_id', 'text', refersTo('accounts.id'))
    .addColumn('feature', 'text', required)
    .addColumn('hash', 'text', required)
    .addPrimaryKeyConstraint('passcodes_key', ['account_id', 'feature'])
    .execute();

  await db.schema
    .createTable('tokens')
    .addColumn('hash', 'text', key)
    .addColumn('account_id', 'text', refersTo('accounts.id'))
    .addColumn('feature', 'text')
    .addColumn('jackpot_hold_game_id', 'text')
    .addColumn('expires_at', 'text', required)
    .execute();
  await db.schema.createIndex('tokens_by_account').on('tokens').column('account_id').execute();

  await db.schema
    .createTable('bonus_tickets')
    .addColumn('hash', 'text', key)
    .addColumn('account_id', 'text', refersTo('accounts.id'))
    .addColumn('expires_at', 'text', required)
    .execute();

  await db.schema
    .createTable('audit_log')
    .addColumn('id', 'text', key)
    .addColumn('actor_id', 'text', refersTo('accounts.id'))
    .addColumn('subject_id', 'text', refersTo('accounts.id'))
    .addColumn('action', 'text', required)
    .addColumn('details', 'text', required)
    .addColumn('address', 'text', required)
    .addColumn('created_at', 'text', required)
    .execute();
}
