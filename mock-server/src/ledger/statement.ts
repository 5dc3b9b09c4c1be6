import { addisDay, type DayRange } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { minus, sum, toBirr, ZERO, type Santim } from '@bingo-hall/shared/money';
import { sql } from 'kysely';
import type { Db } from '../db/tables';
import { dayBounds, instantBounds } from '../http/lists';

type Statement = AnswerOf<'walletStatement'>;
type LineKind = Statement['lines'][number]['line'];

interface Movement {
  readonly id: string;
  readonly line: LineKind;
  readonly date: string;
  readonly amount: Santim;
  readonly pricePaid?: Santim;
  readonly games?: number;
}

/** Read from the ledger alone, so that it can be checked against the profit tables. */
export async function walletStatement(
  db: Db,
  ownerId: string,
  range: Partial<DayRange>,
  now: Date,
): Promise<Statement> {
  const { opening } = await db
    .selectFrom('wallet_days')
    .select(sql<Santim>`coalesce(sum(amount), 0)`.as('opening'))
    .where('owner_id', '=', ownerId)
    .where('day', '<', dayBounds(range)[0])
    .executeTakeFirstOrThrow();
  const movements = [
    ...(await entriesIn(db, ownerId, range)),
    ...(await commissionIn(db, ownerId, range)),
  ];
  movements.sort((a, b) => a.date.localeCompare(b.date));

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

  const totalOf = (...kinds: LineKind[]): Santim =>
    sum(movements.filter(({ line }) => kinds.includes(line)).map(({ amount }) => amount));
  return {
    lines,
    opening: toBirr(opening),
    topUps: toBirr(totalOf('top-up', 'issue')),
    pricePaid: toBirr(sum(movements.map(({ pricePaid }) => pricePaid ?? ZERO))),
    topUpsGiven: 0,
    priceReceived: 0,
    commission: toBirr(minus(ZERO, totalOf('commission'))),
    refunds: toBirr(totalOf('refund')),
    closing: toBirr(balance),
  };
}

async function entriesIn(db: Db, ownerId: string, range: Partial<DayRange>): Promise<Movement[]> {
  const entries = await db
    .selectFrom('ledger_entries')
    .selectAll()
    .where('owner_id', '=', ownerId)
    .where('purpose', '=', 'wallet')
    .where(sql<boolean>`reason <> 'commission'`)
    .where((eb) => eb.between('created_at', ...instantBounds(range)))
    .orderBy('created_at')
    .orderBy('position')
    .execute();
  return entries.map(({ transfer_id, reason, created_at, amount, price_paid }) => ({
    id: transfer_id,
    line: reason as LineKind,
    date: addisDay(new Date(created_at)),
    amount,
    pricePaid: price_paid ?? undefined,
  }));
}

/** One line for each day. */
async function commissionIn(
  db: Db,
  ownerId: string,
  range: Partial<DayRange>,
): Promise<Movement[]> {
  const days = await db
    .selectFrom('wallet_days')
    .select(['day', 'amount', 'entries'])
    .where('owner_id', '=', ownerId)
    .where('reason', '=', 'commission')
    .where((eb) => eb.between('day', ...dayBounds(range)))
    .execute();
  return days.map(({ day, amount, entries }) => ({
    id: day,
    line: 'commission',
    date: day,
    amount,
    games: entries,
  }));
}
