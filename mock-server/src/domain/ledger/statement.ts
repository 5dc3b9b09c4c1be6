import { addisDay, type DayRange } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { minus, sum, toBirr, ZERO, type Santim } from '@bingo-hall/shared/money';
import { sql } from 'kysely';
import type { Db } from '../../db/tables';
import { dayBounds } from '../../plumbing/http/lists';
import { movementsIn, type LineKind, type Movement } from './movements';

type Statement = AnswerOf<'walletStatement'>;

/** Read from the ledger alone, so that it can be checked against the profit tables. */
export async function walletStatement(
  db: Db,
  ownerId: string,
  range: Partial<DayRange>,
  now: Date,
  /** Whose prices, entered afterwards, are shown. */
  readerId = ownerId,
): Promise<Statement> {
  const { opening, entries } = await db
    .selectFrom('wallet_days')
    .select([
      sql<Santim>`coalesce(sum(amount), 0)`.as('opening'),
      sql<number>`coalesce(sum(entries), 0)`.as('entries'),
    ])
    .where('owner_id', '=', ownerId)
    .where('day', '<', dayBounds(range)[0])
    .executeTakeFirstOrThrow();
  const movements = await movementsIn(db, ownerId, range, { balance: opening, entries }, readerId);

  let balance = opening;
  const balanceLine = (line: LineKind, date: string) => ({
    _id: line,
    id: line,
    line,
    date,
    balance: toBirr(balance),
  });
  const today = addisDay(now);
  const { startDate = today, endDate = startDate > today ? startDate : today } = range;
  const lines = [
    balanceLine('opening', range.startDate ?? movements[0]?.date ?? endDate),
    ...movements.map(({ amount, pricePaid, ...movement }) => {
      balance = sum([balance, amount]);
      const price = pricePaid === undefined ? undefined : toBirr(pricePaid);
      return {
        ...movement,
        _id: movement.id,
        amount: toBirr(amount),
        pricePaid: price,
        balance: toBirr(balance),
      };
    }),
    balanceLine('closing', endDate),
  ];

  const totalOf = (some: Movement[], part: 'amount' | 'pricePaid' = 'amount'): Santim =>
    sum(some.map((movement) => movement[part] ?? ZERO));
  const ofLine = (kind: LineKind): Movement[] => movements.filter(({ line }) => line === kind);
  const credit = [...ofLine('top-up'), ...ofLine('issue'), ...ofLine('reversal')];
  const given = credit.filter((each) => each.isGiven);
  const received = credit.filter((each) => !each.isGiven);
  return {
    lines,
    opening: toBirr(opening),
    topUps: toBirr(totalOf(received)),
    pricePaid: toBirr(totalOf(received, 'pricePaid')),
    topUpsGiven: toBirr(minus(ZERO, totalOf(given))),
    priceReceived: toBirr(totalOf(given, 'pricePaid')),
    commission: toBirr(minus(ZERO, totalOf(ofLine('commission')))),
    refunds: toBirr(totalOf(ofLine('refund'))),
    closing: toBirr(balance),
  };
}
