import type { DayRange } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import { expectedCashOf } from '@bingo-hall/shared/till';
import { sql } from 'kysely';
import type { ShiftCloseRow } from '../../db/till-tables';
import { closesIn, finalDifferenceOf, linesOf } from '../../domain/till/closes';
import { movementsWhere, type TillMovement } from '../../domain/till/movements';
import { instantBounds } from '../../plumbing/http/lists';
import type { Books } from './credit-book';
import { birrIfKnown } from './on-wire';

type Statement = AnswerOf<'hallStatement'>;

export async function readCloses(books: Books<Partial<DayRange>>): Promise<ShiftCloseRow[]> {
  const closes = [];
  for await (const slice of closesIn(books.db, books.accountId, books.range)) closes.push(...slice);
  return closes;
}

/** Oldest first. */
export async function readMovements(books: Books<Partial<DayRange>>): Promise<TillMovement[]> {
  const [from, to] = instantBounds(books.range);
  const movements = await movementsWhere(
    books.db,
    sql`till_movements.hall_id = ${books.accountId}
      and till_movements.created_at between ${from} and ${to}`,
  );
  return movements.sort((a, b) => a.created_at.localeCompare(b.created_at));
}

export const isExpense = ({ kind }: TillMovement): boolean => kind === 'expense';

/** Never below zero, since one shift's surplus does not make up for another's shortage. */
export function shortageOf(close: ShiftCloseRow): number {
  return Math.max(0, -(finalDifferenceOf(close) ?? 0));
}

/** With all that has reached the shift since its close. */
export function finalExpectedOf(close: ShiftCloseRow): number {
  return expectedCashOf(linesOf(close)) + close.later_cash;
}

export function closeLine(close: ShiftCloseRow): Statement['closes'][number] {
  return {
    id: close.id,
    number: close.number,
    closedAt: close.closed_at,
    cashier: close.cashier,
    expectedCash: birr(finalExpectedOf(close)),
    difference: birrIfKnown(finalDifferenceOf(close) ?? null),
  };
}

export function movementLine(movement: TillMovement): Statement['movements'][number] {
  const { id, kind, note, created_at: at, amount, cashier_name, username } = movement;
  return { id, kind, note, at, amount: birr(amount), by: cashier_name ?? username };
}

export async function tillCosts(books: Books<Partial<DayRange>>): Promise<AnswerOf<'tillCosts'>> {
  return {
    expenses: (await readMovements(books)).filter(isExpense).map(movementLine).reverse(),
    shortages: (await readCloses(books))
      .filter((close) => shortageOf(close) > 0)
      .map((close) => ({ ...closeLine(close), shortage: birr(shortageOf(close)) }))
      .reverse(),
  };
}
