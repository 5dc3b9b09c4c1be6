import type { DayRange } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { addWorths, knownCost, type Worth } from '@bingo-hall/shared/statements';
import { MEASURES, type Measures } from '../../db/measure-columns';
import type { ShiftCloseRow } from '../../db/till-tables';
import type { TillMovement } from '../../domain/till/movements';
import { totalOf as totalOfDays } from '../../domain/totals/daily-totals';
import { readCreditBook, type Books, type CreditBook } from './credit-book';
import { costAcross, readCrossings, type Crossing } from './crossings';
import { earnedFrom } from './earned';
import { inBirr, totalOf } from './on-wire';
import { isExpense, readCloses, readMovements, shortageOf } from './till-records';

/** What a period's earnings follow from. */
export interface EarningRecords {
  readonly totals: Measures;
  readonly credit: CreditBook;
  readonly crossings: readonly Crossing[];
  /** Of the credit that the period's games used, whenever it moved. */
  readonly cost: Worth;
  readonly closes: readonly ShiftCloseRow[];
  readonly movements: readonly TillMovement[];
}

export async function readEarningRecords(books: Books<Partial<DayRange>>): Promise<EarningRecords> {
  const { db, accountId: hallId, range } = books;
  const credit = await readCreditBook(books);
  const crossings = await readCrossings(books, credit);
  return {
    credit,
    crossings,
    closes: await readCloses(books),
    movements: await readMovements(books),
    totals: await totalOfDays(db, { hallId, ...range }, MEASURES),
    cost: addWorths([credit.worth.used, costAcross(crossings)]),
  };
}

export function earningsOnWire(records: EarningRecords): AnswerOf<'earnings'> {
  const { totals, credit, cost, closes, movements } = records;
  const spent = {
    expenses: totalOf(movements.filter(isExpense), ({ amount }) => amount),
    shortages: totalOf(closes, shortageOf),
  };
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
