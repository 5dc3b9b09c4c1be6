import type { Kysely } from 'kysely';
import { key, refersTo, required } from './columns';

const MEASURES =
  `games stakes commission profit sponsor bonus pool_in pool_out prizes_paid open_prizes
  unclaimed_prizes open_games unclaimed_games redraws withdrawn_wins late_wins claims_after_end
  free_games free_stakes bonus_games`.split(/\s+/);

export async function up(db: Kysely<unknown>): Promise<void> {
  const totals = db.schema
    .createTable('daily_totals')
    .addColumn('hall_id', 'text', refersTo('halls.account_id'))
    .addColumn('day', 'text', required)
    .addColumn('kind', 'text', required)
    .addPrimaryKeyConstraint('daily_totals_key', ['hall_id', 'day', 'kind']);
  await MEASURES.reduce(
    (table, name) => table.addColumn(name, 'bigint', required),
    totals,
  ).execute();
  // With `games` in it, the count that each page of a list asks for reads no table.
  await db.schema
    .createIndex('daily_totals_by_kind')
    .on('daily_totals')
    .columns(['hall_id', 'kind', 'day', 'games'])
    .execute();

  await db.schema
    .createTable('shift_closes')
    .addColumn('id', 'text', key)
    .addColumn('hall_id', 'text', refersTo('halls.account_id'))
    .addColumn('number', 'integer', required)
    .addColumn('cashier', 'text', required)
    .addColumn('counted', 'bigint', required)
    .addColumn('since', 'text')
    .addColumn('closed_at', 'text', required)
    .addColumn('totals_before', 'text', required)
    .addColumn('totals_after', 'text', required)
    .addUniqueConstraint('shift_closes_by_number', ['hall_id', 'number'])
    .execute();
}
