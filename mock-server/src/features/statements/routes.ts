import type { DayRange } from '@bingo-hall/shared/calendar';
import { inSnapshot } from '../../db/snapshot';
import type { RequestContext, Routes } from '../../domain/context/context';
import { InSteps } from '../../plumbing/http/in-steps';
import type { Books } from './credit-book';
import { earningsOnWire, readEarningRecords } from './earnings';
import { enterPrice } from './enter-price';
import { hallStatement } from './hall-statement';
import { earningHours } from './hours';
import { tillCosts } from './till-records';
import { tradeStatement } from './trade-statement';

/** All at one moment, or a game that starts meanwhile would make the checks fail. */
function fromBooks<Range extends Partial<DayRange>, Answer>(
  { db, actor, hallId, query }: RequestContext & { query: Range },
  read: (books: Books<Range>) => Promise<Answer>,
): Promise<Answer> {
  return inSnapshot(db, (trx) => read({ db: trx, actor, accountId: hallId, range: query }));
}

export const statementRoutes = {
  earnings: async (context) => earningsOnWire(await fromBooks(context, readEarningRecords)),
  earningHours: (context) => Promise.resolve(new InSteps(earningHours(context))),
  tillCosts: (context) => fromBooks(context, tillCosts),
  hallStatement: (context) => fromBooks(context, hallStatement),
  tradeStatement: (context) => fromBooks(context, tradeStatement),
  enterPrice,
  enterTradePrice: enterPrice,
} satisfies Partial<Routes>;
