import { sql } from 'kysely';
import type { ReserveRow, SilenceRow } from '../../db/reserve-tables';
import type { Db, GameRow, Trx } from '../../db/tables';
import { updateReserve } from '../../domain/reserves/reserves';

/** A device is heard from every two minutes, so a shorter gap is only a hiccup. */
const SHORTEST_SILENCE_MS = 20 * 60_000;
const SHOWN = 60;

function latestSilences(
  db: Db,
  reserveId: string,
  count: number,
  having = sql<boolean>`1 = 1`,
): Promise<SilenceRow[]> {
  return db
    .selectFrom('reserve_silences')
    .selectAll()
    .where('reserve_id', '=', reserveId)
    .where(having)
    .orderBy('number', 'desc')
    .limit(count)
    .execute();
}

/** Each sort is counted by itself, or the nights would soon push the outages off the list. */
export async function silencesToShow(db: Db, reserveId: string): Promise<SilenceRow[]> {
  const withGames = await latestSilences(db, reserveId, SHOWN, sql`games > 0`);
  const empty = await latestSilences(db, reserveId, SHOWN, sql`games = 0`);
  return [...withGames, ...empty].sort((a, b) => b.number - a.number);
}

/** For how long the device had been silent at `instant`, if that was in its last silence. */
export async function silentMsAt(db: Db, reserve: ReserveRow, instant: string): Promise<number> {
  const [last] = await latestSilences(db, reserve.id, 1);
  return last && instant < last.ended_at ? Date.parse(instant) - Date.parse(last.began_at) : 0;
}

const isLongAgo = (instant: string, now: Date): boolean =>
  now.getTime() - Date.parse(instant) > SHORTEST_SILENCE_MS;

/**
 * Notes that the device was heard from, and any silence before that. A game that it brings joins the
 * silence that has just ended, and makes one however short the gap was. The hall must be locked.
 */
export async function noteContact(
  trx: Trx,
  reserve: ReserveRow,
  now: Date,
  game?: GameRow,
): Promise<ReserveRow> {
  const wasSilent = isLongAgo(reserve.heard_at, now);
  if (wasSilent || game) {
    const [last] = await latestSilences(trx, reserve.id, 1);
    // One that was played after a long silence had ended must not lengthen it.
    const isAfterLast =
      last &&
      game &&
      game.created_at > last.ended_at &&
      isLongAgo(last.began_at, new Date(last.ended_at));
    const isNew = wasSilent || !last || isLongAgo(last.ended_at, now) || isAfterLast;
    const silence = isNew ? newSilence(reserve, now, last) : last;
    const row = game ? withGame(silence, game, now) : silence;
    await trx
      .insertInto('reserve_silences')
      .values(row)
      .onConflict((conflict) => conflict.columns(['reserve_id', 'number']).doUpdateSet(row))
      .execute();
  }
  return updateReserve(trx, reserve, { heard_at: now.toISOString() });
}

function newSilence(reserve: ReserveRow, now: Date, last: SilenceRow | undefined): SilenceRow {
  return {
    reserve_id: reserve.id,
    number: (last?.number ?? 0) + 1,
    began_at: reserve.heard_at,
    ended_at: now.toISOString(),
    ...{ games: 0, commission: 0, first_number: null, last_number: null },
  };
}

function withGame(silence: SilenceRow, game: GameRow, now: Date): SilenceRow {
  return {
    ...silence,
    ended_at: game.created_at > silence.ended_at ? now.toISOString() : silence.ended_at,
    games: silence.games + 1,
    commission: silence.commission + game.commission,
    first_number: silence.first_number ?? game.number,
    last_number: game.number,
  };
}
