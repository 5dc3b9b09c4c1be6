import type { Kysely } from 'kysely';
import { key, refersTo, required, zeroAtFirst } from './columns';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('tax_rules')
    .addColumn('id', 'text', key)
    .addColumn('hall_id', 'text', refersTo('halls.account_id'))
    .addColumn('base', 'text', required)
    .addColumn('from_day', 'text', required)
    .addColumn('rate', 'integer', required)
    .addColumn('threshold', 'bigint', required)
    .addColumn('is_used', 'integer', required)
    .addColumn('created_at', 'text', required)
    .addUniqueConstraint('tax_rules_by_day', ['hall_id', 'from_day', 'base'])
    .execute();

  await db.schema.alterTable('games').addColumn('taxes', 'text').execute();
  const amounts = {
    games: ['tax_withheld', 'tax_owed'],
    daily_totals: ['tax_withheld', 'tax_owed'],
    shift_closes: ['kept_tax', 'void_tax'],
  };
  for (const [table, columns] of Object.entries(amounts)) {
    for (const column of columns) {
      await db.schema.alterTable(table).addColumn(column, 'bigint', zeroAtFirst).execute();
    }
  }
}
