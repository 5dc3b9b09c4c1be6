import { addDays, type DayRange } from '@bingo-hall/shared/calendar';
import { sql, type RawBuilder } from 'kysely';
import type { Db, GameRow, Instant } from '../../db/tables';
import { dayBounds, instantBounds } from '../../plumbing/http/lists';
import { byCursor } from '../../plumbing/http/sliced';
import { IS_NOT_COMMISSION } from '../ledger/periods';
import { MARKS } from '../totals/marks';

// What a statement needs to ask of the games themselves, beside their daily totals.

const GAMES_A_SLICE = 200;
/** No index finds a game by its end, so only the month before a period is searched. */
const DAYS_SEARCHED_FOR_ENDS = 31;

/** A game, and when it or its void reached the books. */
export type ReachedGame = GameRow & { readonly reached_at: Instant };

export type VoidableGame = ReachedGame & { readonly voided_at: Instant | null };

/** A game with no commission has no refund, and one that was cancelled has no request. */
const VOIDED_AT = sql<Instant>`coalesce(
  (select min(created_at) from ledger_entries where game_id = games.id and reason = 'refund'),
  (select min(answered_at) from requests where game_id = games.id and requests.status = 'granted'),
  games.ended_at)`;

const VOIDED_AT_IF_VOID = sql<Instant | null>`case when ${MARKS.void.sql} then ${VOIDED_AT} end`;

function voidsWhere(db: Db, condition: RawBuilder<boolean>): Promise<ReachedGame[]> {
  return db
    .selectFrom('games')
    .selectAll()
    .select(VOIDED_AT.as('reached_at'))
    .where(condition)
    .execute();
}

function isVoidOf(hallId: string, range: Partial<DayRange>): RawBuilder<boolean> {
  const [first, last] = dayBounds(range);
  return sql`hall_id = ${hallId} and ${MARKS.void.sql} and day between ${first} and ${last}`;
}

export function voidsOfDays(db: Db, hallId: string, range: DayRange): Promise<ReachedGame[]> {
  return voidsWhere(db, isVoidOf(hallId, range));
}

/** Voids of the period's games from after its end, and those of earlier games from within it. */
export async function voidsAcross(
  db: Db,
  hallId: string,
  range: Partial<DayRange>,
): Promise<ReachedGame[]> {
  const [from, to] = instantBounds(range);
  const refunded = sql`(select game_id from ledger_entries
    where owner_id = ${hallId} and purpose = 'wallet' and ${IS_NOT_COMMISSION}
      and created_at between ${from} and ${to} and reason = 'refund' and amount > 0)`;
  return [
    ...(await voidsWhere(db, sql`${isVoidOf(hallId, range)} and ${VOIDED_AT} > ${to}`)),
    ...(await voidsWhere(db, sql`id in ${refunded} and day < ${dayBounds(range)[0]}`)),
  ];
}

/** The period's offline games that arrived after its end, and earlier ones that arrived within it. */
export function arrivalsAcross(
  db: Db,
  hallId: string,
  range: Partial<DayRange>,
): Promise<VoidableGame[]> {
  const [from, to] = instantBounds(range);
  const [first, last] = dayBounds(range);
  return db
    .selectFrom('offline_games')
    .innerJoin('games', 'games.id', 'offline_games.game_id')
    .selectAll('games')
    .select('arrived_at as reached_at')
    .select(VOIDED_AT_IF_VOID.as('voided_at'))
    .where('offline_games.hall_id', '=', hallId)
    .where('arrived_at', '>=', from)
    .where(
      sql<boolean>`(arrived_at > ${to} and played_on between ${first} and ${last}
        or arrived_at <= ${to} and played_on < ${first})`,
    )
    .execute();
}

/** The games that were in the books and open at either edge of the period, and have ended since. */
export function endsAcross(db: Db, hallId: string, range: DayRange): Promise<VoidableGame[]> {
  const [from, to] = instantBounds(range);
  const { startDate, endDate } = range;
  const arrivedAt = sql`(select arrived_at from offline_games where game_id = games.id)`;
  return db
    .selectFrom('games')
    .selectAll()
    .select([sql<Instant>`ended_at`.as('reached_at'), VOIDED_AT_IF_VOID.as('voided_at')])
    .where('hall_id', '=', hallId)
    .where((eb) => eb.between('day', addDays(startDate, -DAYS_SEARCHED_FOR_ENDS), endDate))
    .where(
      sql<boolean>`(day >= ${startDate} and ended_at > ${to}
          and (is_offline = 0 or ${arrivedAt} <= ${to})
        or day < ${startDate} and ended_at between ${from} and ${to}
          and (is_offline = 0 or ${arrivedAt} < ${from}))`,
    )
    .execute();
}

/** Stakes less prizes paid, added up from the games and not from their totals. */
export async function tillCashOfGames(db: Db, hallId: string, range: DayRange): Promise<number> {
  const { cash } = await db
    .selectFrom('games')
    .select(
      sql<number>`coalesce(sum(case status
        when 'finished' then stakes - paid when 'pending' then stakes else 0 end), 0)`.as('cash'),
    )
    .where('hall_id', '=', hallId)
    .where((eb) => eb.between('day', range.startDate, range.endDate))
    .executeTakeFirstOrThrow();
  return cash;
}

/** How the jackpot moved in the period, beyond what the daily totals say of the period's games. */
export async function jackpotBeyondTotals(
  db: Db,
  hallId: string,
  range: DayRange,
): Promise<{ voids: number; otherPeriods: number }> {
  const [from, to] = instantBounds(range);
  const isOfPeriod = sql<boolean>`day between ${range.startDate} and ${range.endDate}`;
  const isOfVoid = sql`(${MARKS.void.sql} or reason = 'jackpot-void')`;
  const sumIf = (condition: RawBuilder<unknown>): RawBuilder<number> =>
    sql`coalesce(sum(case when ${condition} then amount else 0 end), 0)`;
  const within = await db
    .selectFrom('ledger_entries')
    .innerJoin('games', 'games.id', 'game_id')
    .select([
      sumIf(isOfVoid).as('voids'),
      sumIf(sql`not ${isOfVoid} and not ${isOfPeriod}`).as('earlier'),
    ])
    .where('owner_id', '=', hallId)
    .where('purpose', '=', 'jackpot')
    .where(IS_NOT_COMMISSION)
    .where((eb) => eb.between('ledger_entries.created_at', from, to))
    .executeTakeFirstOrThrow();
  // The totals count an unclaimed prize as back in the pool, though its game may have ended later.
  const returned = sql`(select sum(amount) from ledger_entries
    where game_id = games.id and purpose = 'jackpot' and reason = 'jackpot-return'
      and ledger_entries.created_at > ${to})`;
  const { later } = await db
    .selectFrom('games')
    .select(sql<number>`coalesce(sum(${returned}), 0)`.as('later'))
    .where('hall_id', '=', hallId)
    .where(MARKS.unclaimed.sql)
    .where(isOfPeriod)
    .where('status', '<>', 'void')
    .executeTakeFirstOrThrow();
  return { voids: within.voids, otherPeriods: within.earlier - later };
}

/** In batches, so that other requests get their turn. */
export function gamesOfDays(db: Db, hallId: string, range: DayRange): AsyncGenerator<GameRow[]> {
  return byCursor<GameRow>(GAMES_A_SLICE, (last, size) =>
    db
      .selectFrom('games')
      .selectAll()
      .where('hall_id', '=', hallId)
      .where(sql<boolean>`(day, number) > (${last?.day ?? range.startDate}, ${last?.number ?? 0})`)
      .where('day', '<=', range.endDate)
      .orderBy('day')
      .orderBy('number')
      .limit(size)
      .execute(),
  );
}

/** The commission of the games whose void an account granted in the period, by its requests. */
export async function commissionOfGrantedVoids(
  db: Db,
  accountId: string,
  range: DayRange,
): Promise<number> {
  const { commission } = await db
    .selectFrom('requests')
    .innerJoin('games', 'games.id', 'requests.game_id')
    .select(sql<number>`coalesce(sum(commission), 0)`.as('commission'))
    .where('answered_by', '=', accountId)
    .where('requests.status', '=', 'granted')
    .where('requests.hall_id', '<>', accountId)
    .where((eb) => eb.between('answered_at', ...instantBounds(range)))
    .executeTakeFirstOrThrow();
  return commission;
}
