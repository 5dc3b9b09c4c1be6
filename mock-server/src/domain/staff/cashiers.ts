import type { Db } from '../../db/tables';
import type { Answerable, CashierRow, Doer } from '../../db/till-tables';
import { latestEnd } from '../clock/spans';
import type { Actor, Cashier } from '../context/actor';

export const PIN_LOCK_MS = 15 * 60_000;

/** Gives the cashier with an id, as the records of one hall name them. */
export type CashierNamer = (id: string | null) => Cashier | null;

/** Those who are switched off too, oldest first. */
export function cashiersOf(db: Db, hallId: string): Promise<CashierRow[]> {
  return db
    .selectFrom('staff')
    .selectAll()
    .where('hall_id', '=', hallId)
    .orderBy('created_at')
    .orderBy('name')
    .execute();
}

/** Reads nothing when none of the `rows` names a cashier, as in a hall that has none. */
export async function namerFor(
  db: Db,
  rows: readonly Pick<Doer, 'cashier_id'>[],
): Promise<CashierNamer> {
  const ids = [...new Set(rows.flatMap(({ cashier_id }) => cashier_id ?? []))];
  const cashiers =
    ids.length === 0
      ? []
      : await db.selectFrom('staff').select(['id', 'name']).where('id', 'in', ids).execute();
  return (id) => cashiers.find((cashier) => cashier.id === id) ?? null;
}

export function doerOf({ person, cashier }: Actor): Doer {
  return { person_id: person.id, cashier_id: cashier?.id ?? null };
}

/** What arrives for a game with the hall's bare token, as from an older caller, counts as the starter's. */
export function cashierIdIn(game: Pick<Doer, 'cashier_id'>, actor: Actor): string | null {
  return actor.cashier?.id ?? (actor.role === 'operator' ? game.cashier_id : null);
}

/** Who answers for a game or a shift. Null when that is no cashier. */
export function answerableIn(
  row: Answerable & Pick<Doer, 'cashier_id'>,
  hallId: string,
): string | null {
  return row.answerable_id === hallId ? null : (row.answerable_id ?? row.cashier_id);
}

/** Null when there is no lock, or only one that has run out or that a wrong clock has dated. */
export function lockEndOf({ locked_until: end }: CashierRow, now: Date): string | null {
  return end && end > now.toISOString() && end <= latestEnd(now, PIN_LOCK_MS) ? end : null;
}
