import { sum, ZERO } from '@bingo-hall/shared/money';
import { MEASURES, NO_MEASURES } from '../../db/measure-columns';
import type { Trx } from '../../db/tables';
import type { ShiftCloseRow } from '../../db/till-tables';
import type { RequestContext } from '../../domain/context/context';
import { cashOfVoids, openGamesWithWinners } from '../../domain/games/cash';
import { lastClose, readTotals } from '../../domain/till/closes';
import { totalOf } from '../../domain/totals/daily-totals';

export async function totalsToStore(trx: Trx, hallId: string): Promise<string> {
  return JSON.stringify(await totalOf(trx, { hallId }, MEASURES));
}

function lastGameNumberIn(storedTotals: string): number {
  const { games, void_games } = readTotals(storedTotals);
  return games + void_games;
}

/** A close of all that has happened since the last one, with nothing counted yet. The hall must be locked. */
export async function draftClose(
  trx: Trx,
  { actor, hallId, now }: RequestContext,
  id: string,
): Promise<ShiftCloseRow> {
  const previous = await lastClose(trx, hallId);
  const before = previous?.totals_after ?? JSON.stringify(NO_MEASURES);
  const after = await totalsToStore(trx, hallId);
  const allVoids = await cashOfVoids(trx, hallId, lastGameNumberIn(after));
  // The cash of an earlier shift's game did not pass through this till, so its void must not move it.
  const earlierVoids = await cashOfVoids(trx, hallId, lastGameNumberIn(before));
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
    void_stakes: allVoids.stakes,
    void_prizes: allVoids.prizes,
    movements: null,
    unended_prizes: sum((await openGamesWithWinners(trx, hallId)).map(({ paid }) => paid)),
  };
}
