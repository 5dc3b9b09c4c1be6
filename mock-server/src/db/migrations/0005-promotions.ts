import type { Kysely } from 'kysely';
import { key, refersTo, required } from './columns';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('free_games')
    .addColumn('id', 'text', key)
    .addColumn('hall_id', 'text', refersTo('halls.account_id'))
    .addColumn('scheduled_at', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('used_at', 'text')
    .addColumn('game_id', 'text', (column) => column.references('games.id'))
    .execute();
  await db.schema
    .createIndex('free_games_by_time')
    .on('free_games')
    .columns(['hall_id', 'scheduled_at', 'id'])
    .execute();

  await db.schema
    .createTable('bonuses')
    .addColumn('id', 'text', key)
    .addColumn('hall_id', 'text', refersTo('halls.account_id'))
    .addColumn('definition', 'text', required)
    .addColumn('created_at', 'text', required)
    .execute();
  await db.schema.createIndex('bonuses_by_hall').on('bonuses').column('hall_id').execute();

  await db.schema
    .createTable('bonus_days')
    .addColumn('bonus_id', 'text', required)
    .addColumn('day', 'text', required)
    .addColumn('awards', 'integer', required)
    .addPrimaryKeyConstraint('bonus_days_key', ['bonus_id', 'day'])
    .execute();

  await db.schema
    .createTable('presets')
    .addColumn('id', 'text', key)
    .addColumn('hall_id', 'text', (column) => column.references('halls.account_id'))
    .addColumn('definition', 'text', required)
    .addColumn('created_at', 'text', required)
    .execute();
  await db.schema.createIndex('presets_by_hall').on('presets').column('hall_id').execute();

  await db.schema
    .createTable('active_presets')
    .addColumn('hall_id', 'text', refersTo('halls.account_id'))
    .addColumn('preset_id', 'text', refersTo('presets.id'))
    .addPrimaryKeyConstraint('active_presets_key', ['hall_id', 'preset_id'])
    .execute();
}
