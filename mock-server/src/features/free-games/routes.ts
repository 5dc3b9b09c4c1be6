import type { FreeGameOnWire } from '@bingo-hall/shared/contract';
import {
  bulkTimes,
  randomTimes,
  refuseBulkPlan,
  refuseRandomPlan,
  refuseTime,
} from '@bingo-hall/shared/free-games';
import { sql, type RawBuilder } from 'kysely';
import type { FreeGameRow } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import type { ContextOf, Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import {
  addAtFreeTimes,
  addFreeGames,
  changeFreeGame,
  freeGameOnWire,
  getFreeGame,
  isPlayable,
} from '../../domain/free-games/schedule';
import { lockHall } from '../../domain/halls/halls';
import { countOf, instantBounds, listOf } from '../../plumbing/http/lists';
import { refuseIf } from '../../plumbing/http/refused';
import type { List } from '../../plumbing/http/sliced';

async function list(
  context: ContextOf<'freeGames'>,
  which: RawBuilder<boolean>,
  usualOrder: 'ASC' | 'DESC',
): Promise<List<FreeGameOnWire>> {
  const { db, hallId, now } = context;
  const { filter = {}, sort, range, after } = context.query;
  const direction = (sort?.[1] ?? usualOrder) === 'ASC' ? 'asc' : 'desc';
  const matching = db
    .selectFrom('free_games')
    .where('hall_id', '=', hallId)
    .where(which)
    .where((eb) => eb.between('scheduled_at', ...instantBounds(filter)));

  let rows = matching.selectAll().orderBy('scheduled_at', direction).orderBy('id', direction);
  const past = sql.raw(direction === 'asc' ? '>' : '<');
  const beyond = (last: FreeGameRow): RawBuilder<boolean> =>
    sql`(scheduled_at, id) ${past} (${last.scheduled_at}, ${last.id})`;
  if (after) rows = rows.where(beyond(await getFreeGame(db, hallId, after)));
  const total = context.query.total ?? (await countOf(matching));
  return (await listOf(context, rows, beyond, { range, total })).map((row) =>
    freeGameOnWire(row, now),
  );
}

export const freeGameRoutes = {
  freeGames: (context) => list(context, isPlayable(context.now), 'ASC'),
  freeGameHistory: (context) => list(context, sql`not ${isPlayable(context.now)}`, 'DESC'),

  scheduleFreeGame: (context) =>
    writeOnce(context, { schedule: context.body }, async (trx) => {
      refuseIf(refuseTime(context.body.scheduledDateTime, context.now));
      const [added] = await addFreeGames(trx, context, [new Date(context.body.scheduledDateTime)]);
      return added as FreeGameOnWire;
    }),

  scheduleInBulk: (context) =>
    writeOnce(context, { bulk: context.body }, (trx) => {
      refuseIf(refuseBulkPlan(context.body, context.now));
      return addAtFreeTimes(trx, context, bulkTimes(context.body, context.now));
    }),

  scheduleAtRandom: (context) =>
    writeOnce(context, { random: context.body }, (trx) => {
      refuseIf(refuseRandomPlan(context.body, context.now));
      return addAtFreeTimes(trx, context, randomTimes(context.body, context.random.below));
    }),

  moveFreeGame(context) {
    const { scheduledDateTime } = context.body;
    refuseIf(refuseTime(scheduledDateTime, context.now));
    return context.db
      .transaction()
      .execute((trx) =>
        changeFreeGame(trx, context, context.params.id, { scheduled_at: scheduledDateTime }),
      );
  },

  cancelFreeGame: (context) =>
    context.db
      .transaction()
      .execute((trx) => changeFreeGame(trx, context, context.params.id, { status: 'cancelled' })),

  cancelAllFreeGames: (context) =>
    context.db.transaction().execute(async (trx) => {
      await lockHall(trx, context.hallId);
      const { numUpdatedRows } = await trx
        .updateTable('free_games')
        .set({ status: 'cancelled' })
        .where('hall_id', '=', context.hallId)
        .where(isPlayable(context.now))
        .executeTakeFirstOrThrow();
      const cancelled = Number(numUpdatedRows);
      await audit(trx, context, 'cancel-free-games', { count: cancelled });
      return { message: `Free games cancelled: ${cancelled}`, cancelled };
    }),
} satisfies Partial<Routes>;
