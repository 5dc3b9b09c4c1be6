import { sql } from 'kysely';
import type { Db } from './tables';

export interface TableLayout {
  readonly name: string;
  readonly columns: readonly string[];
}

/** Every table of a SQLite database, each after those that it refers to. */
export async function layoutOf(sqlite: Db): Promise<TableLayout[]> {
  const tables = await sqlite.introspection.getTables();
  const { rows: references } = await sql<{ child: string; parent: string }>`
    select tables.name as child, keys."table" as parent
    from sqlite_master as tables, pragma_foreign_key_list(tables.name) as keys`.execute(sqlite);

  const seen = new Set<string>();
  function withParents(name: string): TableLayout[] {
    const table = tables.find((candidate) => candidate.name === name);
    if (!table || seen.has(name)) return [];
    seen.add(name);
    const parents = references.filter(({ child }) => child === name);
    return [
      ...parents.flatMap(({ parent }) => withParents(parent)),
      { name, columns: table.columns.map((column) => column.name) },
    ];
  }
  return tables.flatMap(({ name }) => withParents(name));
}
