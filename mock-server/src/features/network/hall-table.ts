import { addisDay, weekOf, type Day, type DayRange } from '@bingo-hall/shared/calendar';
import type { HallOnWire } from '@bingo-hall/shared/contract';
import { birr, rateToFraction } from '@bingo-hall/shared/money';
import { rowOrder, type HALL_SORT_FIELDS, type SortValue } from '@bingo-hall/shared/network';
import { fieldRefusal } from '@bingo-hall/shared/refusals';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../db/tables';
import { nameOf } from '../../domain/accounts/accounts';
import type { ContextOf } from '../../domain/context/context';
import { managedAccounts, matchesFilter } from '../../domain/halls/hall-access';
import { RESERVE_BALANCE, WALLET_BALANCE } from '../../domain/ledger/queries';
import { HALLS_A_TURN, readFigures } from '../../domain/totals/hall-figures';
import { setContentRange } from '../../plumbing/http/lists';
import { Refused } from '../../plumbing/http/refused';
import { inSlices, Sliced } from '../../plumbing/http/sliced';

type SortField = (typeof HALL_SORT_FIELDS)[number];

const COMMISSION_RATE = sql<number>`(select commission_rate from halls where account_id = accounts.id)`;
/** The same as the sum of a hall's days, without reading them. */
const ALL_COMMISSION = sql<number>`coalesce((select balance from ledger_accounts
    where owner_id = accounts.id and purpose = 'commission'), 0)
  - (select coalesce(sum(amount), 0) from requests
    where hall_id = accounts.id and kind = 'void' and status = 'granted')`;

function sumOf(
  column: 'games' | 'commission',
  { startDate, endDate }: DayRange,
): RawBuilder<number> {
  return sql`(select coalesce(sum(${sql.ref(column)}), 0) from daily_totals
    where hall_id = accounts.id and day between ${startDate} and ${endDate})`;
}

function sortValueOf(field: SortField, today: Day): RawBuilder<SortValue> {
  const day = { startDate: today, endDate: today };
  const month = today.slice(0, 7);
  return {
    username: sql.ref<string>('username_key'),
    wallet: WALLET_BALANCE,
    commissionRate: COMMISSION_RATE,
    lastLoginTime: sql.ref<string | null>('last_login_at'),
    gamesToday: sumOf('games', day),
    todayProfit: sumOf('commission', day),
    weekProfit: sumOf('commission', weekOf(today)),
    monthProfit: sumOf('commission', { startDate: `${month}-01`, endDate: `${month}-31` }),
    totalProfit: ALL_COMMISSION,
  }[field];
}

async function readHalls(db: Db, ids: string[], today: Day): Promise<HallOnWire[]> {
  const figuresOf = await readFigures(db, ids, today);
  const prefixes = await db
    .selectFrom('prefixes')
    .selectAll()
    .where('account_id', 'in', ids)
    .execute();
  const accounts = await db
    .selectFrom('accounts')
    .selectAll()
    .select([
      WALLET_BALANCE.as('wallet'),
      RESERVE_BALANCE.as('reserve'),
      COMMISSION_RATE.as('rate'),
    ])
    .where('id', 'in', ids)
    .execute();
  return accounts
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((account) => ({
      ...nameOf(account),
      role: account.role,
      prefixes: prefixes
        .filter((row) => row.account_id === account.id)
        .map((row) => row.prefix)
        .sort(),
      wallet: birr(account.wallet),
      ...(account.reserve !== null && { reserve: birr(account.reserve) }),
      commissionRate: rateToFraction(account.rate),
      isBlocked: account.blocked_by !== null,
      blockedBy: account.blocked_by,
      isTest: account.is_test === 1,
      isRetired: account.is_retired === 1,
      lastLoginTime: account.last_login_at,
      ...figuresOf(account.id),
    }));
}

/**
 * Sorts one value for each hall, and works out the figures only for the page. The sorting is done
 * here, by the rule that also merges two deployments, since each database collates in its own way.
 */
export async function listHalls(context: ContextOf<'halls'>): Promise<Sliced<HallOnWire>> {
  const { sort: [field, order] = ['username', 'ASC'], range, after } = context.query;
  const today = addisDay(context.now);
  const accounts = managedAccounts(context).where(
    await matchesFilter(context.db, context.query.filter),
  );
  const sortValue = sortValueOf(field === 'id' ? 'username' : field, today);
  const keys = await accounts.select(['id as _id', sortValue.as('value')]).execute();
  const ids = keys.sort(rowOrder(({ value }) => value, order)).map(({ _id }) => _id);
  if (after && !ids.includes(after)) throw new Refused(fieldRefusal('after', 'cursorNotAccount'));

  const [first, last] = range ?? [0, ids.length];
  const page = ids.slice(after ? ids.indexOf(after) + 1 : 0).slice(first, last + 1);
  setContentRange(context, first, page.length, ids.length);
  return new Sliced(inSlices(page, HALLS_A_TURN, (some) => readHalls(context.db, some, today)));
}
