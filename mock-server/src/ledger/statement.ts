import { addisDay, type DayRange } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { minus, sum, toBirr, ZERO, type Santim } from '@bingo-hall/shared/money';
import { sql, type RawBuilder } from 'kysely';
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
  readonly counterparty?: string;
  /** It is credit that this wallet gave to another, or the reversal of that. */
  readonly isGiven?: boolean;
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

  const totalOf = (some: Movement[], part: 'amount' | 'pricePaid' = 'amount'): Santim =>
    sum(some.map((movement) => movement[part] ?? ZERO));
  const ofLine = (kind: LineKind): Movement[] => movements.filter(({ line }) => line === kind);
  const credit = [...ofLine('top-up'), ...ofLine('issue'), ...ofLine('reversal')];
  const [given, received] = [
    credit.filter((each) => each.isGiven),
    credit.filter((each) => !each.isGiven),
  ];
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

async function entriesIn(db: Db, ownerId: string, range: Partial<DayRange>): Promise<Movement[]> {
  const entries = await db
    .selectFrom('ledger_entries')
    .leftJoin('transactions', 'transactions.id', 'transfer_id')
    .selectAll('ledger_entries')
    .select(['to_id', counterpartyOf(ownerId).as('counterparty')])
    .where('owner_id', '=', ownerId)
    .where('purpose', '=', 'wallet')
    .where(sql<boolean>`reason <> 'commission'`)
    .where((eb) => eb.between('ledger_entries.created_at', ...instantBounds(range)))
    .orderBy('ledger_entries.created_at')
    .orderBy('position')
    .execute();
  return entries.map((entry) => ({
    id: `${entry.transfer_id}${entry.reason === 'refund' && entry.amount < 0 ? '-paid' : ''}`,
    line: entry.reason as LineKind,
    date: addisDay(new Date(entry.created_at)),
    amount: entry.amount,
    pricePaid: entry.price_paid ?? undefined,
    counterparty: entry.counterparty ?? undefined,
    isGiven: entry.to_id !== null && entry.to_id !== ownerId,
  }));
}

/** The other party to a transaction or, for a refund, the other wallet in its game's entries. */
function counterpartyOf(ownerId: string): RawBuilder<string | null> {
  return sql`(select username from accounts where accounts.id = coalesce(
    nullif(transactions.to_id, ${ownerId}),
    nullif(transactions.from_id, ${ownerId}),
    (select other.owner_id from ledger_entries other
      where other.game_id = ledger_entries.game_id and other.reason = 'refund'
        and other.owner_id <> ${ownerId})))`;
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
