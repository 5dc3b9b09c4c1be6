import type { DayRange } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { addWorths, knownCost, type Worth } from '@bingo-hall/shared/statements';
import { sql } from 'kysely';
import { MEASURES, type Measures } from '../../db/measure-columns';
import type { ShiftCloseRow } from '../../db/till-tables';
import { closesIn, finalDifferenceOf } from '../../domain/till/closes';
import { totalOf as totalOfDays } from '../../domain/totals/daily-totals';
import { instantBounds } from '../../plumbing/http/lists';
import { readCreditBook, type Books, type CreditBook } from './credit-book';
import { costAcross, readCrossings, type Crossing } from './crossings';
import { earnedFrom } from './earned';
import { inBirr, totalOf } from './on-wire';

/** What a period's earnings follow from. */
export interface EarningRecords {
  readonly totals: Measures;
  readonly credit: CreditBook;
  readonly crossings: readonly Crossing[];
  /** Of the credit that the period's games used, whenever it moved. */
  readonly cost: Worth;
  readonly closes: readonly ShiftCloseRow[];
  readonly expenses: number;
}

export async function readEarningRecords(books: Books<Partial<DayRange>>): Promise<EarningRecords> {
  const { db, accountId: hallId, range } = books;
  const credit = await readCreditBook(books);
  const crossings = await readCrossings(books, credit);
  const closes = [];
  for await (const slice of closesIn(db, hallId, range)) closes.push(...slice);
  const { expenses } = await db
    .selectFrom('till_movements')
    .select(sql<number>`coalesce(sum(amount), 0)`.as('expenses'))
    .where('hall_id', '=', hallId)
    .where('kind', '=', 'expense')
    .where((eb) => eb.between('created_at', ...instantBounds(range)))
    .executeTakeFirstOrThrow();
  return {
    ...{ credit, crossings, closes, expenses },
    totals: await totalOfDays(db, { hallId, ...range }, MEASURES),
    cost: addWorths([credit.worth.used, costAcross(crossings)]),
  };
}

/** One shift's surplus does not make up for another's shortage. */
export function shortagesOf(closes: readonly ShiftCloseRow[]): number {
  return totalOf(closes, (close) => Math.max(0, -(finalDifferenceOf(close) ?? 0)));
}

export function earningsOnWire(records: EarningRecords): AnswerOf<'earnings'> {
  const { totals, credit, cost, closes, expenses } = records;
  const spent = { expenses, shortages: shortagesOf(closes) };
  return {
    earnings: inBirr(earnedFrom(totals, { ...spent, creditCost: knownCost(cost) })),
    ...inBirr({
      creditUsed: totals.commission - credit.held.moved('reserve-forfeit'),
      unpricedCredit: cost.unpriced,
      earnedAtMost: earnedFrom(totals, { ...spent, creditCost: cost.cost }).earned ?? 0,
    }),
    deals: credit.dealsOnWire,
  };
}
