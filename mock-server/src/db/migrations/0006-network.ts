import { sql, type Kysely } from 'kysely';
import { key, refersTo, required, zeroAtFirst } from './columns';

export async function up(db: Kysely<unknown>): Promise<void> {
  await addColumns(db);
  await addTables(db);
  await addIndexes(db);
  await sql`insert into transactions
      (id, kind, from_id, to_id, amount, price_paid, wallet_after, note, created_at)
    select credit.transfer_id, credit.reason, debit.owner_id, credit.owner_id, credit.amount,
      credit.price_paid, credit.balance_after, '', credit.created_at
    from ledger_entries credit
    join ledger_entries debit on debit.transfer_id = credit.transfer_id and debit.amount < 0
    where credit.amount > 0 and credit.reason in ('issue', 'top-up')`.execute(db);
}

async function addColumns(db: Kysely<unknown>): Promise<void> {
  const alter = (table: string) => db.schema.alterTable(table);
  await alter('accounts').addColumn('blocked_by', 'text').execute();
  await alter('accounts').addColumn('is_test', 'integer', zeroAtFirst).execute();
  await alter('accounts').addColumn('is_retired', 'integer', zeroAtFirst).execute();
  await alter('games').addColumn('device_id', 'text').execute();
  await alter('daily_totals').addColumn('void_games', 'bigint', zeroAtFirst).execute();
  await alter('daily_totals').addColumn('void_commission', 'bigint', zeroAtFirst).execute();
}

async function addTables(db: Kysely<unknown>): Promise<void> {
  const dated = (table: string) =>
    db.schema
      .createTable(table)
      .addColumn('id', 'text', key)
      .addColumn('created_at', 'text', required);
  const ofHall = (table: string) =>
    dated(table).addColumn('hall_id', 'text', refersTo('accounts.id'));

  await db.schema
    .createTable('prefixes')
    .addColumn('prefix', 'text', key)
    .addColumn('account_id', 'text', refersTo('accounts.id'))
    .execute();

  await dated('transactions')
    .addColumn('kind', 'text', required)
    .addColumn('from_id', 'text', refersTo('accounts.id'))
    .addColumn('to_id', 'text', refersTo('accounts.id'))
    .addColumn('amount', 'bigint', required)
    .addColumn('price_paid', 'bigint')
    .addColumn('wallet_after', 'bigint', required)
    .addColumn('note', 'text', required)
    .addColumn('reverses_id', 'text', (column) => column.unique())
    .execute();

  await ofHall('requests')
    .addColumn('kind', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('payment_method', 'text')
    .addColumn('reference', 'text', required)
    .addColumn('reason', 'text', required)
    .addColumn('game_id', 'text', (column) => column.references('games.id'))
    .addColumn('answer', 'text', required)
    .addColumn('answered_by', 'text', (column) => column.references('accounts.id'))
    .addColumn('answered_at', 'text')
    .addColumn('transaction_id', 'text', (column) => column.references('transactions.id'))
    .execute();

  await ofHall('alerts')
    .addColumn('kind', 'text', required)
    .addColumn('game_id', 'text', refersTo('games.id'))
    .addColumn('dismissed_by', 'text', required)
    .addUniqueConstraint('alerts_by_game', ['game_id', 'kind'])
    .execute();

  await ofHall('inspect_attempts')
    .addColumn('method', 'text', required)
    .addColumn('address', 'text', required)
    .addColumn('user_agent', 'text', required)
    .execute();

  await dated('failed_attempts')
    .addColumn('address', 'text', required)
    .addColumn('username_key', 'text', required)
    .execute();

  await db.schema
    .createTable('lockouts')
    .addColumn('id', 'text', key)
    .addColumn('address', 'text', required)
    .addColumn('username_key', 'text', required)
    .addColumn('until', 'text', required)
    .addUniqueConstraint('lockouts_by_address', ['address', 'username_key'])
    .execute();
}

async function addIndexes(db: Kysely<unknown>): Promise<void> {
  const index = (name: string, table: string, ...columns: string[]) =>
    db.schema.createIndex(name).on(table).columns(columns);
  const where = (condition: string) => sql.raw<boolean>(condition);

  for (const table of ['transactions', 'requests', 'inspect_attempts', 'failed_attempts']) {
    await index(`${table}_by_time`, table, 'created_at', 'id').execute();
  }
  await index('prefixes_by_account', 'prefixes', 'account_id').execute();
  await index('transactions_by_recipient', 'transactions', 'to_id', 'created_at').execute();
  await index('requests_by_hall', 'requests', 'hall_id', 'created_at').execute();
  await index('requests_by_game', 'requests', 'game_id').execute();
  await index('inspect_attempts_by_hall', 'inspect_attempts', 'hall_id', 'created_at').execute();
  await index('failed_attempts_by_address', 'failed_attempts', 'address').execute();
  await index('alerts_unseen', 'alerts', 'created_at')
    .where(where("dismissed_by <> 'super'"))
    .execute();
  await index('audit_log_by_time', 'audit_log', 'created_at').execute();
  await index('audit_log_beyond_starts', 'audit_log', 'created_at', 'id')
    .where(where("action <> 'start-game'"))
    .execute();
  await index('games_void', 'games', 'hall_id', 'day', 'number')
    .where(where("status = 'void'"))
    .execute();

  // As before, the count that each page of a list asks for reads no table.
  await db.schema.dropIndex('daily_totals_by_kind').execute();
  await index(
    'daily_totals_by_kind',
    'daily_totals',
    'hall_id',
    'kind',
    'day',
    'games',
    'void_games',
  ).execute();
}
