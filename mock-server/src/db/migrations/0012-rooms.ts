import type { Kysely } from 'kysely';
import { required, zeroAtFirst } from './columns';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('halls').addColumn('room_code', 'text').execute();
  await db.schema
    .createIndex('halls_by_room_code')
    .unique()
    .on('halls')
    .column('room_code')
    .execute();
  await db.schema.alterTable('halls').addColumn('late_cards', 'integer', zeroAtFirst).execute();
  await db.schema.alterTable('games').addColumn('win_bonuses', 'text').execute();

  await db.schema
    .createTable('rooms')
    .addColumn('hall_id', 'text', (column) =>
      column.primaryKey().notNull().references('halls.account_id'),
    )
    .addColumn('name', 'text', required)
    .addColumn('allows_auto_marking', 'integer', required)
    .addColumn('screen', 'text')
    .addColumn('shown_at', 'text')
    .execute();
}
