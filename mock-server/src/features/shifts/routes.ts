import type { ShiftCloseOnWire } from '@bingo-hall/shared/contract';
import { birr, fromBirr } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import { sql, type RawBuilder } from 'kysely';
import { MEASURES, NO_MEASURES, type Measure, type Measures } from '../../db/measure-columns';
import type { Db, ShiftCloseRow } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import type { Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { lockHall } from '../../domain/halls/halls';
import { totalOf } from '../../domain/totals/daily-totals';
import { countOf, instantBounds, listOf } from '../../plumbing/http/lists';
import { Refused } from '../../plumbing/http/refused';

/** A shift is the change in the hall's totals, so a prize counts in the shift that paid it. */
function closeOnWire(close: ShiftCloseRow): ShiftCloseOnWire {
  const read = (totals: string): Measures => ({
    ...NO_MEASURES,
    ...(JSON.parse(totals) as object),
  });
  const before = read(close.totals_before);
  const after = read(close.totals_after);
  const change = (name: Measure): number => after[name] - before[name];
  const expected = change('stakes') - change('prizes_paid');
  return {
    _id: close.id,
    id: close.id,
    number: close.number,
    cashier: close.cashier,
    since: close.since,
    closedAt: close.closed_at,
    games: change('games') + change('void_games'),
    lastGameNumber: after.games + after.void_games,
    voidedGames: change('void_games'),
    stakes: birr(change('stakes')),
    prizesPaid: birr(change('prizes_paid')),
    totalBonus: birr(change('bonus')),
    jackpotSetAside: birr(change('pool_in')),
    jackpotPaid: birr(change('pool_out')),
    unclaimedPrizes: birr(change('unclaimed_prizes')),
    openPrizes: birr(after.open_prizes),
    expectedCash: birr(expected),
    countedCash: birr(close.counted),
    difference: birr(close.counted - expected),
  };
}

const closesOf = (db: Db, hallId: string) =>
  db.selectFrom('shift_closes').where('hall_id', '=', hallId);

async function getClose(db: Db, hallId: string, id: string): Promise<ShiftCloseRow> {
  const close = await closesOf(db, hallId).selectAll().where('id', '=', id).executeTakeFirst();
  if (!close) throw new Refused(refusal('shiftCloseNotFound'), 404);
  return close;
}

export const shiftRoutes = {
  async shiftCloses(context) {
    const { db, hallId } = context;
    const { filter = {}, sort, range, after, total } = context.query;
    const isRising = sort?.[1] === 'ASC';
    const matching = closesOf(db, hallId).where((eb) =>
      eb.between('closed_at', ...instantBounds(filter)),
    );
    let rows = matching.selectAll().orderBy('number', isRising ? 'asc' : 'desc');
    const beyond = (last: ShiftCloseRow): RawBuilder<boolean> =>
      sql`number ${sql.raw(isRising ? '>' : '<')} ${last.number}`;
    if (after) rows = rows.where(beyond(await getClose(db, hallId, after)));
    const page = { range, total: total ?? (await countOf(matching)) };
    return (await listOf(context, rows, beyond, page)).map(closeOnWire);
  },

  shiftClose: async ({ db, hallId, params }) => closeOnWire(await getClose(db, hallId, params.id)),

  closeShift: (context) =>
    writeOnce(context, { closeShift: context.body }, async (trx) => {
      const { hallId, now, body } = context;
      await lockHall(trx, hallId);
      const previous = await closesOf(trx, hallId)
        .selectAll()
        .orderBy('number', 'desc')
        .limit(1)
        .executeTakeFirst();
      const close: ShiftCloseRow = {
        id: context.random.id(),
        hall_id: hallId,
        number: (previous?.number ?? 0) + 1,
        cashier: body.cashier,
        counted: fromBirr(body.countedCash),
        since: previous?.closed_at ?? null,
        closed_at: now.toISOString(),
        totals_before: previous?.totals_after ?? JSON.stringify(NO_MEASURES),
        totals_after: JSON.stringify(await totalOf(trx, { hallId }, MEASURES)),
      };
      await trx.insertInto('shift_closes').values(close).execute();
      await audit(trx, context, 'close-shift', { id: close.id, ...body });
      return closeOnWire(close);
    }),
} satisfies Partial<Routes>;
