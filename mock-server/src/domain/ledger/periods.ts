import type { DayRange } from '@bingo-hall/shared/calendar';
import { sql, type RawBuilder } from 'kysely';
import type { Db, LedgerReason } from '../../db/tables';
import { dayBounds, instantBounds } from '../../plumbing/http/lists';

/** An account over a range of days, in santim. */
export interface AccountPeriod {
  readonly opening: number;
  readonly closing: number;
  /** What the entries of these reasons added to it. */
  readonly moved: (...reasons: LedgerReason[]) => number;
}

interface Moved {
  readonly reason: LedgerReason;
  readonly amount: number;
}

const totalOf = (rows: readonly Moved[]): number => rows.reduce((sum, row) => sum + row.amount, 0);

function movedBy(rows: readonly Moved[]): AccountPeriod['moved'] {
  return (...reasons) => totalOf(rows.filter(({ reason }) => reasons.includes(reason)));
}

/** `rows` have the sums from before the range, and those within it. */
function periodOf(rows: readonly (Moved & { before: number })[]): AccountPeriod {
  const opening = rows.reduce((sum, row) => sum + row.before, 0);
  return { opening, closing: opening + totalOf(rows), moved: movedBy(rows) };
}

function sumsAround(isBefore: RawBuilder<unknown>) {
  return [
    sql<number>`sum(case when ${isBefore} then amount else 0 end)`.as('before'),
    sql<number>`sum(case when ${isBefore} then 0 else amount end)`.as('amount'),
  ];
}

export async function walletOver(
  db: Db,
  ownerId: string,
  range: Partial<DayRange>,
): Promise<AccountPeriod> {
  const [first, last] = dayBounds(range);
  const rows = await db
    .selectFrom('wallet_days')
    .select(['reason', ...sumsAround(sql`day < ${first}`)])
    .where('owner_id', '=', ownerId)
    .where('day', '<=', last)
    .groupBy('reason')
    .execute();
  return periodOf(rows);
}

export async function reserveOver(
  db: Db,
  hallId: string,
  range: Partial<DayRange>,
): Promise<AccountPeriod> {
  const [from, to] = instantBounds(range);
  const rows = await db
    .selectFrom('ledger_entries')
    .select(['reason', ...sumsAround(sql`created_at < ${from}`)])
    .where('owner_id', '=', hallId)
    .where('purpose', '=', 'reserve')
    .where('created_at', '<=', to)
    .groupBy('reason')
    .execute();
  return periodOf(rows);
}

/** The index by time leaves commissions out, and serves only a query that says so, even of a pool. */
export const IS_NOT_COMMISSION = sql<boolean>`reason <> 'commission'`;

const POOLS = {
  jackpot: sql<boolean>`pool.purpose = 'jackpot'`,
  bonuses: sql<boolean>`pool.purpose like 'bonus-pool %'`,
};

/** Nearly every game moves a pool, so its balances are read off the entries at either end. */
export async function poolsOver(
  db: Db,
  hallId: string,
  which: keyof typeof POOLS,
  range: DayRange,
): Promise<AccountPeriod> {
  const [from, to] = instantBounds(range);
  const pools = db
    .selectFrom('ledger_accounts as pool')
    .where('pool.owner_id', '=', hallId)
    .where(POOLS[which]);
  const balanceAfterLast = (isEarly: RawBuilder<unknown>): RawBuilder<number> => sql`coalesce(sum((
    select balance_after from ledger_entries
    where owner_id = pool.owner_id and purpose = pool.purpose and ${IS_NOT_COMMISSION} and ${isEarly}
    order by created_at desc, position desc limit 1)), 0)`;
  const balances = await pools
    .select([
      balanceAfterLast(sql`created_at < ${from}`).as('opening'),
      balanceAfterLast(sql`created_at <= ${to}`).as('closing'),
    ])
    .executeTakeFirstOrThrow();
  const rows = await db
    .selectFrom('ledger_entries')
    .select(['reason', sql<number>`sum(amount)`.as('amount')])
    .where('owner_id', '=', hallId)
    .where('purpose', 'in', pools.select('pool.purpose'))
    .where(IS_NOT_COMMISSION)
    .where((eb) => eb.between('created_at', from, to))
    .groupBy('reason')
    .execute();
  return { ...balances, moved: movedBy(rows) };
}
