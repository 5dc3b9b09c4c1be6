import type { FreeGameOnWire } from '@bingo-hall/shared/contract';
import { FREE_GAME_WINDOW_MS, MAX_SCHEDULED_FREE_GAMES } from '@bingo-hall/shared/free-games';
import { refusal } from '@bingo-hall/shared/refusals';
import { sql, type RawBuilder } from 'kysely';
import { compiledOnce } from '../../db/compiled';
import type { Db, FreeGameRow, GameRow, Trx } from '../../db/tables';
import { countOf } from '../../plumbing/http/lists';
import { Refused } from '../../plumbing/http/refused';
import { audit } from '../audit/audit';
import type { RequestContext } from '../context/context';
import { lockHall } from '../halls/halls';
import { countStorage, ROW_BYTES } from '../halls/storage';

export function deadlineOf(freeGame: FreeGameRow): Date {
  return new Date(Date.parse(freeGame.scheduled_at) + FREE_GAME_WINDOW_MS);
}

function earliestPlayable(now: Date): string {
  return new Date(now.getTime() - FREE_GAME_WINDOW_MS).toISOString();
}

function isScheduledAfter(earliest: string): RawBuilder<boolean> {
  return sql`(status = 'scheduled' and scheduled_at > ${earliest})`;
}

/** Neither used, cancelled nor missed. */
export function isPlayable(now: Date): RawBuilder<boolean> {
  return isScheduledAfter(earliestPlayable(now));
}

const selectDue = compiledOnce((db, due: { hallId: string; earliest: string; now: string }) =>
  db
    .selectFrom('free_games')
    .selectAll()
    .where('hall_id', '=', due.hallId)
    .where(isScheduledAfter(due.earliest))
    .where('scheduled_at', '<=', due.now)
    .orderBy('scheduled_at')
    .limit(1),
);

/** The oldest one that a game starting now would use. */
export async function dueFreeGame(
  db: Db,
  hallId: string,
  now: Date,
): Promise<FreeGameRow | undefined> {
  return (
    await selectDue(db, { hallId, earliest: earliestPlayable(now), now: now.toISOString() })
  )[0];
}

export async function getFreeGame(db: Db, hallId: string, id: string): Promise<FreeGameRow> {
  const found = await db
    .selectFrom('free_games')
    .selectAll()
    .where('id', '=', id)
    .where('hall_id', '=', hallId)
    .executeTakeFirst();
  if (!found) throw new Refused(refusal('freeGameNotFound'), 404);
  return found;
}

export async function useFreeGame(trx: Trx, { id }: FreeGameRow, game: GameRow): Promise<void> {
  await trx
    .updateTable('free_games')
    .set({ status: 'used', used_at: game.created_at, game_id: game.id })
    .where('id', '=', id)
    .execute();
}

/** For a game that nobody ever saw. */
export async function restoreFreeGame(trx: Trx, game: GameRow): Promise<void> {
  await trx
    .updateTable('free_games')
    .set({ status: 'scheduled', used_at: null, game_id: null })
    .where('hall_id', '=', game.hall_id)
    .where('game_id', '=', game.id)
    .execute();
}

export async function addFreeGames(
  trx: Trx,
  context: RequestContext,
  times: readonly Date[],
): Promise<FreeGameOnWire[]> {
  const { hallId, now } = context;
  await lockHall(trx, hallId);
  const scheduled = await countOf(
    trx.selectFrom('free_games').where('hall_id', '=', hallId).where(isPlayable(now)),
  );
  if (scheduled + times.length > MAX_SCHEDULED_FREE_GAMES) {
    throw new Refused(refusal('tooManyFreeGames', MAX_SCHEDULED_FREE_GAMES));
  }

  const rows = times.map((time): FreeGameRow => ({
    id: context.random.id(),
    hall_id: hallId,
    scheduled_at: time.toISOString(),
    status: 'scheduled',
    used_at: null,
    game_id: null,
  }));
  if (rows.length > 0) await trx.insertInto('free_games').values(rows).execute();
  await countStorage(trx, hallId, rows.length * ROW_BYTES.freeGame);
  await audit(trx, context, 'schedule-free-games', {
    count: rows.length,
    first: times[0],
    last: times.at(-1),
  });
  return rows.map((row) => freeGameOnWire(row, now));
}

/** Skips the times that have a free game already, since the same plan may be sent twice. */
export async function addAtFreeTimes(
  trx: Trx,
  context: RequestContext,
  times: readonly Date[],
): Promise<FreeGameOnWire[]> {
  await lockHall(trx, context.hallId);
  const scheduled = await trx
    .selectFrom('free_games')
    .select('scheduled_at')
    .where('hall_id', '=', context.hallId)
    .where(isPlayable(context.now))
    .execute();
  const taken = new Set(scheduled.map((row) => row.scheduled_at));
  return addFreeGames(
    trx,
    context,
    times.filter((time) => !taken.has(time.toISOString())),
  );
}

export async function changeFreeGame(
  trx: Trx,
  context: RequestContext,
  id: string,
  changes: Partial<FreeGameRow>,
): Promise<FreeGameOnWire> {
  await lockHall(trx, context.hallId);
  await getFreeGame(trx, context.hallId, id);
  const changed = await trx
    .updateTable('free_games')
    .set(changes)
    .where('id', '=', id)
    .where(isPlayable(context.now))
    .returningAll()
    .executeTakeFirst();
  if (!changed) throw new Refused(refusal('freeGameClosed'));
  await audit(trx, context, changes.status ? 'cancel-free-games' : 'move-free-games', {
    id,
    ...changes,
  });
  return freeGameOnWire(changed, context.now);
}

export function freeGameOnWire(freeGame: FreeGameRow, now: Date): FreeGameOnWire {
  const { id, status, used_at: usedAt, game_id: gameId } = freeGame;
  return {
    _id: id,
    id,
    scheduledDateTime: freeGame.scheduled_at,
    status: status === 'scheduled' && deadlineOf(freeGame) <= now ? 'void' : status,
    usedAt,
    usedInGameId: gameId && usedAt ? { _id: gameId, id: gameId, createdAt: usedAt } : null,
  };
}
