import type { Kysely } from 'kysely';
import { key, refersTo, required } from './columns';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('patterns')
    .addColumn('id', 'text', key)
    .addColumn('hall_id', 'text', refersTo('halls.account_id'))
    .addColumn('name', 'text', required)
    .addColumn('boards', 'text', required)
    .addColumn('needed', 'integer', required)
    .addColumn('created_at', 'text', required)
    .execute();
  await db.schema.createIndex('patterns_by_hall').on('patterns').column('hall_id').execute();

  await db.schema
    .createTable('voices')
    .addColumn('id', 'text', key)
    .addColumn('hall_id', 'text', refersTo('halls.account_id'))
    .addColumn('name', 'text', required)
    .addColumn('fallback', 'text', required)
    .addColumn('created_at', 'text', required)
    .execute();
  await db.schema.createIndex('voices_by_hall').on('voices').column('hall_id').execute();

  await db.schema
    .createTable('voice_clips')
    .addColumn('voice_id', 'text', refersTo('voices.id'))
    .addColumn('name', 'text', required)
    .addColumn('version', 'text', required)
    .addColumn('length_ms', 'integer', required)
    .addColumn('size_bytes', 'integer', required)
    // Last, so that SQLite can list clips without reading through their sound.
    .addColumn('audio', 'text', required)
    .addPrimaryKeyConstraint('voice_clips_key', ['voice_id', 'name'])
    .execute();
}
