import type { DayRange } from '@bingo-hall/shared/calendar';
import type { ShiftCloseOnWire } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import { expectedCashOf, TILL_LINE_NAMES, type TillLine } from '@bingo-hall/shared/till';
import type { SelectQueryBuilder } from 'kysely';
import { NO_MEASURES, type Measure, type Measures } from '../../db/measure-columns';
import type { Db, Tables } from '../../db/tables';
import type { ShiftCloseRow } from '../../db/till-tables';
import { instantBounds } from '../../plumbing/http/lists';
import { byCursor } from '../../plumbing/http/sliced';

/** In santim. */
export type TillLines = Record<TillLine, number>;

export const NO_MOVEMENTS = { refunds: 0, expenses: 0, collected: 0, added: 0 };

const CLOSES_A_SLICE = 200;

export function closesOf(
  db: Db,
  hallId: string,
): SelectQueryBuilder<Tables, 'shift_closes', object> {
  return db.selectFrom('shift_closes').where('hall_id', '=', hallId);
}

export function lastClose(db: Db, hallId: string): Promise<ShiftCloseRow | undefined> {
  return closesOf(db, hallId).selectAll().orderBy('number', 'desc').limit(1).executeTakeFirst();
}

/** Oldest first, a slice at a time. */
export function closesIn(
  db: Db,
  hallId: string,
  days: Partial<DayRange>,
): AsyncGenerator<ShiftCloseRow[]> {
  return byCursor<ShiftCloseRow>(CLOSES_A_SLICE, (last, size) =>
    closesOf(db, hallId)
      .selectAll()
      .where((eb) => eb.between('closed_at', ...instantBounds(days)))
      .where('number', '>', last?.number ?? 0)
      .orderBy('number')
      .limit(size)
      .execute(),
  );
}

/** Totals that were stored before a measure existed lack it. */
export function readTotals(stored: string): Measures {
  return { ...NO_MEASURES, ...(JSON.parse(stored) as object) };
}

/** Gives how much each of the hall's totals changed during the shift. */
export function changesIn(
  close: Pick<ShiftCloseRow, 'totals_before' | 'totals_after'>,
): (name: Measure) => number {
  const before = readTotals(close.totals_before);
  const after = readTotals(close.totals_after);
  return (name) => after[name] - before[name];
}

export function linesOf(close: ShiftCloseRow): TillLines {
  const change = changesIn(close);
  return {
    ...NO_MOVEMENTS,
    ...(JSON.parse(close.movements ?? '{}') as object),
    openingCash: close.opening_cash ?? 0,
    stakes: change('stakes') + close.kept_stakes,
    prizesPaid: change('prizes_paid') + close.kept_prizes,
    taxWithheld: change('tax_withheld') + close.kept_tax,
  };
}

export function linesOnWire(lines: TillLines): TillLines {
  return Object.fromEntries(TILL_LINE_NAMES.map((name) => [name, birr(lines[name])])) as TillLines;
}

/**
 * Counted less expected. A shift that paid out more than it took has used cash from before it. If
 * the close does not say how much there was, and counts no loss, the two cannot be compared.
 */
export function differenceOf(close: ShiftCloseRow): number | undefined {
  const expected = expectedCashOf(linesOf(close));
  const lacksOpening = close.opening_cash === null && expected < 0 && close.counted >= 0;
  return close.is_uncounted || lacksOpening ? undefined : close.counted - expected;
}

/** The same, with all that has reached the shift since its close. */
export function finalDifferenceOf(close: ShiftCloseRow): number | undefined {
  const counted =
    close.later_count === null ? {} : { counted: close.later_count, is_uncounted: 0 as const };
  const difference = differenceOf({ ...close, ...counted });
  return difference === undefined ? undefined : difference - close.later_cash;
}

export function laterChangeOf(close: ShiftCloseRow): ShiftCloseOnWire['later'] {
  if (close.later_cash === 0 && close.later_count === null) return undefined;
  const expected = expectedCashOf(linesOf(close)) + close.later_cash;
  const difference = finalDifferenceOf(close);
  return {
    expectedCash: birr(expected),
    countedCash: difference === undefined ? null : birr(expected + difference),
    difference: difference === undefined ? null : birr(difference),
  };
}

export function findClose(db: Db, hallId: string, id: string): Promise<ShiftCloseRow | undefined> {
  return closesOf(db, hallId).selectAll().where('id', '=', id).executeTakeFirst();
}

/** All that the till held, which a close that gives only the shift's gain does not say. */
export function wholeCountOf(close: ShiftCloseRow | undefined): ShiftCloseRow['counted'] | null {
  return close && close.opening_cash !== null && !close.is_uncounted ? close.counted : null;
}

export function closeOnWire(close: ShiftCloseRow): ShiftCloseOnWire {
  const after = readTotals(close.totals_after);
  const change = changesIn(close);
  const lines = linesOf(close);
  const difference = differenceOf(close);
  return {
    _id: close.id,
    id: close.id,
    number: close.number,
    shiftId: close.shift_id,
    cashier: close.cashier,
    since: close.since,
    closedAt: close.closed_at,
    games: change('games') + change('void_games'),
    lastGameNumber: after.games + after.void_games,
    voidedGames: change('void_games'),
    ...linesOnWire(lines),
    totalBonus: birr(change('bonus')),
    jackpotSetAside: birr(change('pool_in')),
    jackpotPaid: birr(change('pool_out')),
    unclaimedPrizes: birr(change('unclaimed_prizes')),
    openPrizes: birr(after.open_prizes),
    unendedPrizes: birr(close.unended_prizes),
    expectedCash: birr(expectedCashOf(lines)),
    countedCash: birr(close.counted),
    isCompared: difference !== undefined,
    difference: birr(difference ?? 0),
    later: laterChangeOf(close),
  };
}
