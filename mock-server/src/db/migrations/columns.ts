import type { ColumnDefinitionBuilder } from 'kysely';

type Modifier = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export const required: Modifier = (column) => column.notNull();
export const key: Modifier = (column) => column.primaryKey().notNull();
export const zeroAtFirst: Modifier = (column) => column.notNull().defaultTo(0);

export function refersTo(target: string): Modifier {
  return (column) => column.notNull().references(target);
}
