import type { DayRange } from '@bingo-hall/shared/calendar';
import { kindsInColumn, type GameKind, type KindTraits } from '@bingo-hall/shared/games';
import { KIND_GROUPS, type KindGroup } from '@bingo-hall/shared/reports';
import { sql, type RawBuilder } from 'kysely';
import { queuedWrite } from '../../db/compiled';
import { MEASURES, type Measure } from '../../db/measure-columns';
import type { Db, Tables } from '../../db/tables';

/** Which of a hall's games to add up. */
export interface Scope extends Partial<DayRange> {
  readonly hallId: string;
  readonly gameType?: GameKind | KindGroup;
}

/** Beside the stored measures, the profit of the two columns that the daily table sets apart. */
export type Sum = Measure | 'house_profit' | 'multiplier_profit';
export const ALL_SUMS: readonly Sum[] = [...MEASURES, 'house_profit', 'multiplier_profit'];

const KINDS_LEFT_OUT: Record<KindGroup, readonly GameKind[]> = {
  other: [...kindsInColumn('house'), ...kindsInColumn('multiplier')],
  notHouse: kindsInColumn('house'),
};

export function isKindGroup(gameType: Scope['gameType']): gameType is KindGroup {
  return KIND_GROUPS.some((group) => group === gameType);
}

/** As SQL literals, so that the planner can see them. */
export function kindList(kinds: readonly GameKind[]): string {
  return kinds.map((kind) => `'${kind}'`).join(', ');
}

const ADD_TO_EACH = Object.fromEntries(
  MEASURES.map((name) => [name, sql.raw(`daily_totals.${name} + excluded.${name}`)]),
);

export const addToDay = queuedWrite((db, change: Tables['daily_totals']) =>
  db
    .insertInto('daily_totals')
    .values(change)
    .onConflict((conflict) =>
      conflict.columns(['hall_id', 'day', 'kind']).doUpdateSet(ADD_TO_EACH),
    ),
);

/** For `games` and `daily_totals` alike, which name these columns the same. */
export function inScope({ hallId, gameType, startDate, endDate }: Scope): RawBuilder<boolean> {
  // Only the given bounds are added, since an extra one makes the database choose a slower index.
  const conditions = [sql`hall_id = ${hallId}`];
  if (startDate) conditions.push(sql`day >= ${startDate}`);
  if (endDate) conditions.push(sql`day <= ${endDate}`);
  if (isKindGroup(gameType))
    conditions.push(sql`kind not in (${sql.raw(kindList(KINDS_LEFT_OUT[gameType]))})`);
  else if (gameType) conditions.push(sql`kind = ${gameType}`);
  return sql`${sql.join(conditions, sql` and `)}`;
}

function selectSums(db: Db, scope: Scope, sums: readonly Sum[]) {
  const profitOf = (column: KindTraits['profitColumn']): string =>
    `case when kind in (${kindList(kindsInColumn(column))}) then profit else 0 end`;
  const parts: Partial<Record<Sum, string>> = {
    house_profit: profitOf('house'),
    multiplier_profit: profitOf('multiplier'),
  };
  return db
    .selectFrom('daily_totals')
    .select(sums.map((name) => sql.raw(`coalesce(sum(${parts[name] ?? name}), 0)`).as(name)))
    .where(inScope(scope));
}

export async function totalOf<Name extends Sum>(
  db: Db,
  scope: Scope,
  sums: readonly Name[],
): Promise<Record<Name, number>> {
  return (await selectSums(db, scope, sums).executeTakeFirstOrThrow()) as Record<Name, number>;
}

/** Newest day first. */
export async function totalsByDay<Name extends Sum>(
  db: Db,
  scope: Scope,
  sums: readonly Name[],
): Promise<(Record<Name, number> & { day: string })[]> {
  // A day whose games are all void counts only where their commission is asked for.
  const hasVoids = sums.some((name) => name === 'void_commission');
  const days = await selectSums(db, scope, sums)
    .select('day')
    .groupBy('day')
    .having(hasVoids ? sql<boolean>`sum(games + void_games) > 0` : sql<boolean>`sum(games) > 0`)
    .orderBy('day', 'desc')
    .execute();
  return days as (Record<Name, number> & { day: string })[];
}
