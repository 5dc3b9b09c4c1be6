import { sum, ZERO } from '@bingo-hall/shared/money';
import { expectedCashOf } from '@bingo-hall/shared/till';
import { MEASURES, NO_MEASURES } from '../../db/measure-columns';
import type { Db } from '../../db/tables';
import type { ShiftCloseRow } from '../../db/till-tables';
import type { RequestContext } from '../context/context';
import { cashOfVoids, openGamesWithWinners } from '../games/cash';
import { cashPaidIn } from '../games/stored-game';
import { totalOf } from '../totals/daily-totals';
import { lastClose, linesOf, readTotals } from './closes';

export async function totalsToStore(db: Db, hallId: string): Promise<string> {
  return JSON.stringify(await totalOf(db, { hallId }, MEASURES));
}

function lastGameNumberIn(storedTotals: string): number {
  const { games, void_games } = readTotals(storedTotals);
  return games + void_games;
}

/** The stakes less the prizes of the games that were played with no shift, since the last close. */
export async function cashSince(
  db: Db,
  context: RequestContext,
  previous: ShiftCloseRow,
): Promise<number> {
  const draft = await draftClose(db, context, '');
  return expectedCashOf(linesOf(draft)) - (draft.unended_prizes - previous.unended_prizes);
}

/** A close of all that has happened since the last one, with nothing counted yet. The hall must be locked. */
export async function draftClose(
  db: Db,
  { actor, hallId, now }: RequestContext,
  id: string,
): Promise<ShiftCloseRow> {
  const previous = await lastClose(db, hallId);
  const before = previous?.totals_after ?? JSON.stringify(NO_MEASURES);
  const after = await totalsToStore(db, hallId);
  const allVoids = await cashOfVoids(db, hallId, lastGameNumberIn(after));
  // The cash of an earlier shift's game did not pass through this till, so its void must not move it.
  const earlierVoids = await cashOfVoids(db, hallId, lastGameNumberIn(before));
  const unended = await openGamesWithWinners(db, hallId);
  const name = actor.cashier?.name ?? actor.person.username;
  return {
    id,
    hall_id: hallId,
    number: (previous?.number ?? 0) + 1,
    shift_id: null,
    cashier: name,
    cashier_id: actor.cashier?.id ?? null,
    closed_by: name,
    opening_cash: null,
    counted: ZERO,
    is_uncounted: 0,
    since: previous?.closed_at ?? null,
    closed_at: now.toISOString(),
    totals_before: before,
    totals_after: after,
    kept_stakes: earlierVoids.stakes - (previous?.void_stakes ?? 0),
    kept_prizes: earlierVoids.prizes - (previous?.void_prizes ?? 0),
    kept_tax: earlierVoids.tax - (previous?.void_tax ?? 0),
    void_stakes: allVoids.stakes,
    void_prizes: allVoids.prizes,
    void_tax: allVoids.tax,
    movements: null,
    answerable_id: null,
    later_cash: 0,
    later_count: null,
    unended_prizes: sum(unended.map(cashPaidIn)),
  };
}
