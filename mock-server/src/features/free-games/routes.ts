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
import type { CallTo, Routes } from '../../domain/context/context';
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
  call: CallTo<'freeGames'>,
  which: RawBuilder<boolean>,
  usualOrder: 'ASC' | 'DESC',
): Promise<List<FreeGameOnWire>> {
  const { db, hallId, now } = call;
  const { filter = {}, sort, range, after } = call.query;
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
  const total = call.query.total ?? (await countOf(matching));
  return (await listOf(call, rows, beyond, { range, total })).map((row) =>
    freeGameOnWire(row, now),
  );
}

export const freeGameRoutes = {
  freeGames: (call) => list(call, isPlayable(call.now), 'ASC'),
  freeGameHistory: (call) => list(call, sql`not ${isPlayable(call.now)}`, 'DESC'),

  scheduleFreeGame: (call) =>
    writeOnce(call, { schedule: call.body }, async (trx) => {
      refuseIf(refuseTime(call.body.scheduledDateTime, call.now));
      const [added] = await addFreeGames(trx, call, [new Date(call.body.scheduledDateTime)]);
      return added as FreeGameOnWire;
    }),

  scheduleInBulk: (call) =>
    writeOnce(call, { bulk: call.body }, (trx) => {
      refuseIf(refuseBulkPlan(call.body, call.now));
      return addAtFreeTimes(trx, call, bulkTimes(call.body, call.now));
    }),

  scheduleAtRandom: (call) =>
    writeOnce(call, { random: call.body }, (trx) => {
      refuseIf(refuseRandomPlan(call.body, call.now));
      return addAtFreeTimes(trx, call, randomTimes(call.body, call.random.below));
    }),

  moveFreeGame(call) {
    const { scheduledDateTime } = call.body;
    refuseIf(refuseTime(scheduledDateTime, call.now));
    return call.db
      .transaction()
      .execute((trx) =>
        changeFreeGame(trx, call, call.params.id, { scheduled_at: scheduledDateTime }),
      );
  },

  cancelFreeGame: (call) =>
    call.db
      .transaction()
      .execute((trx) => changeFreeGame(trx, call, call.params.id, { status: 'cancelled' })),

  cancelAllFreeGames: (call) =>
    call.db.transaction().execute(async (trx) => {
      await lockHall(trx, call.hallId);
      const { numUpdatedRows } = await trx
        .updateTable('free_games')
        .set({ status: 'cancelled' })
        .where('hall_id', '=', call.hallId)
        .where(isPlayable(call.now))
        .executeTakeFirstOrThrow();
      const cancelled = Number(numUpdatedRows);
      await audit(trx, call, 'cancel-free-games', { count: cancelled });
      return { message: `Free games cancelled: ${cancelled}`, cancelled };
    }),
} satisfies Partial<Routes>;
