import { sql, type Kysely } from 'kysely';
import { zeroAtFirst } from './columns';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('patterns').addColumn('gallery_id', 'text').execute();
  await db.schema.alterTable('halls').addColumn('menu', 'text').execute();

  await db.schema
    .alterTable('halls')
    .addColumn('has_first_steps', 'integer', zeroAtFirst)
    .execute();
  await db.schema.alterTable('halls').addColumn('skipped_steps', 'text').execute();
  // A hall that has played is not new.
  await sql`update halls set has_first_steps = 1 where games_started = 0`.execute(db);
}
