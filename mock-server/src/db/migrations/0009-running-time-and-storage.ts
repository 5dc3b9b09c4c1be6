import { sql, type Kysely } from 'kysely';
import { key, required, zeroAtFirst } from './columns';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('running_time')
    .addColumn('id', 'integer', key)
    .addColumn('minutes', 'integer', required)
    .addColumn('noted_at', 'text', required)
    .execute();

  const addNumber = (table: string, column: string, type: 'integer' | 'bigint'): Promise<void> =>
    db.schema.alterTable(table).addColumn(column, type, zeroAtFirst).execute();

  const pruned = ['idempotency_keys', 'tokens', 'lockouts', 'failed_attempts', 'bonus_tickets'];
  for (const table of pruned) {
    await addNumber(table, 'running_minute', 'integer');
    await db.schema.createIndex(`${table}_by_age`).on(table).column('running_minute').execute();
  }
  await db.schema.dropIndex('idempotency_keys_by_time').execute();

  await addNumber('games', 'pool_owed', 'bigint');

  await addNumber('halls', 'stored_bytes', 'bigint');
  // Clips are kept in base64, which takes four bytes for every three.
  await sql`update halls set stored_bytes = (
    select coalesce(sum((size_bytes + 2) / 3 * 4), 0)
    from voice_clips join voices on voices.id = voice_id where hall_id = account_id)`.execute(db);
}
