import { sql, type Kysely } from 'kysely';
import { key, refersTo, required, zeroAtFirst } from './columns';

const DEFAULT_CAP_SANTIM = 2_000_000;

export async function up(db: Kysely<unknown>): Promise<void> {
  await addTables(db);
  await addColumns(db);
  await addIndexes(db);
}

async function addTables(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('reserves')
    .addColumn('id', 'text', key)
    .addColumn('hall_id', 'text', refersTo('halls.account_id'))
    .addColumn('number', 'integer', required)
    .addColumn('device_id', 'text', required)
    .addColumn('secret_hash', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('size', 'bigint', required)
    .addColumn('funded', 'bigint', required)
    .addColumn('last_sequence', 'integer', required)
    .addColumn('delivered', 'integer', required)
    .addColumn('terms_id', 'text')
    .addColumn('cashier_id', 'text')
    .addColumn('created_at', 'text', required)
    .addColumn('renewed_at', 'text', required)
    .addColumn('heard_at', 'text', required)
    .addColumn('closed_at', 'text')
    .addColumn('closed_with', 'bigint')
    .addUniqueConstraint('reserves_by_hall', ['hall_id', 'number'])
    .execute();

  const ofReserve = (table: string) =>
    db.schema.createTable(table).addColumn('reserve_id', 'text', refersTo('reserves.id'));

  await ofReserve('reserve_terms')
    .addColumn('id', 'text', key)
    .addColumn('terms', 'text', required)
    .addColumn('created_at', 'text', required)
    .execute();

  await ofReserve('reserve_silences')
    .addColumn('number', 'integer', required)
    .addColumn('began_at', 'text', required)
    .addColumn('ended_at', 'text', required)
    .addColumn('games', 'integer', zeroAtFirst)
    .addColumn('commission', 'bigint', zeroAtFirst)
    .addColumn('first_number', 'integer')
    .addColumn('last_number', 'integer')
    .addPrimaryKeyConstraint('reserve_silences_key', ['reserve_id', 'number'])
    .execute();

  await ofReserve('offline_games')
    .addColumn('sequence', 'integer', required)
    .addColumn('game_id', 'text', (column) => column.notNull().unique().references('games.id'))
    .addColumn('hall_id', 'text', refersTo('halls.account_id'))
    .addColumn('fingerprint', 'text', required)
    .addColumn('commission', 'bigint', required)
    .addColumn('from_wallet', 'bigint', required)
    .addColumn('played_on', 'text', required)
    .addColumn('arrived_at', 'text', required)
    .addColumn('moved_from', 'text')
    .addColumn('is_overrun', 'integer', required)
    .addPrimaryKeyConstraint('offline_games_key', ['reserve_id', 'sequence'])
    .execute();

  await ofReserve('refused_deliveries')
    .addColumn('id', 'text', key)
    .addColumn('hall_id', 'text', refersTo('halls.account_id'))
    .addColumn('item_hash', 'text', required)
    .addColumn('type', 'text', required)
    .addColumn('sequence', 'integer')
    .addColumn('item', 'text', required)
    .addColumn('reason', 'text', required)
    .addColumn('dismissed_by', 'text', required)
    .addColumn('created_at', 'text', required)
    .addUniqueConstraint('refused_deliveries_once', ['reserve_id', 'item_hash'])
    .execute();
}

async function addColumns(db: Kysely<unknown>): Promise<void> {
  const alter = (table: string) => db.schema.alterTable(table);
  await alter('halls').addColumn('reserve_id', 'text').execute();
  await alter('halls')
    .addColumn('reserve_cap', 'bigint', (column) => column.notNull().defaultTo(DEFAULT_CAP_SANTIM))
    .execute();
  await alter('games').addColumn('is_offline', 'integer', zeroAtFirst).execute();
  await alter('daily_totals').addColumn('offline_games', 'bigint', zeroAtFirst).execute();
  await alter('shift_closes').addColumn('later_cash', 'bigint', zeroAtFirst).execute();
  await alter('shift_closes').addColumn('later_count', 'bigint').execute();
  for (const table of ['games', 'shifts', 'shift_closes']) {
    await alter(table).addColumn('answerable_id', 'text').execute();
  }
}

async function addIndexes(db: Kysely<unknown>): Promise<void> {
  const index = (name: string, table: string, ...columns: string[]) =>
    db.schema.createIndex(name).on(table).columns(columns);

  await index('offline_games_by_hall', 'offline_games', 'hall_id', 'arrived_at').execute();
  // These are partial, so that a hall with no reserve stores nothing for them.
  await index('games_offline', 'games', 'hall_id', 'day', 'number')
    .where(sql.raw<boolean>('is_offline = 1'))
    .execute();
  await index('games_to_accept', 'games', 'cashier_id')
    .where(sql.raw<boolean>('answerable_id is not null'))
    .execute();
}
