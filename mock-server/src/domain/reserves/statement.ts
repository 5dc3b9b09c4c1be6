import type { DayRange } from '@bingo-hall/shared/calendar';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../db/tables';
import { dayBounds, instantBounds } from '../../plumbing/http/lists';

const sumIf = (column: string, condition: RawBuilder<unknown>): RawBuilder<number> =>
  sql`coalesce(sum(case when ${condition} then ${sql.ref(column)} else 0 end), 0)`;

/** The reserve's part of a statement. A game counts for the day of its play, and is charged on arrival. */
export async function reserveStatement(
  db: Db,
  hallId: string,
  range: Partial<DayRange>,
): Promise<AnswerOf<'walletStatement'>['reserve']> {
  const [from, to] = instantBounds(range);
  const [firstDay, lastDay] = dayBounds(range);
  const moved = (reasons: string[]): RawBuilder<number> =>
    sumIf('amount', sql`created_at between ${from} and ${to} and reason in (${sql.join(reasons)})`);
  const ledger = await db
    .selectFrom('ledger_entries')
    .select([
      sql<number>`count(*)`.as('entries'),
      sumIf('amount', sql`created_at < ${from}`).as('opening'),
      moved(['to-reserve', 'from-reserve']).as('fromWallet'),
      moved(['commission']).as('commission'),
      moved(['reserve-forfeit']).as('forfeited'),
    ])
    .where('owner_id', '=', hallId)
    .where('purpose', '=', 'reserve')
    .executeTakeFirstOrThrow();
  const { entries, opening, fromWallet, commission, forfeited } = ledger;
  if (entries === 0) return undefined;

  const { later, earlier } = await db
    .selectFrom('offline_games')
    .select([
      sumIf(
        'commission',
        sql`arrived_at > ${to} and played_on between ${firstDay} and ${lastDay}`,
      ).as('later'),
      sumIf('commission', sql`arrived_at <= ${to} and played_on < ${firstDay}`).as('earlier'),
    ])
    .where('hall_id', '=', hallId)
    .where('arrived_at', '>=', from)
    .executeTakeFirstOrThrow();
  return {
    opening: birr(opening),
    fromWallet: birr(fromWallet),
    commission: birr(Math.abs(commission)),
    forfeited: birr(Math.abs(forfeited)),
    closing: birr(opening + fromWallet + commission + forfeited),
    chargedLater: birr(later),
    playedEarlier: birr(earlier),
  };
}
