import { ballLabel } from '@bingo-hall/shared/cards';
import { replay, type DrawnGame } from '@bingo-hall/shared/games';
import type { GameEvent, Standing } from '@bingo-hall/shared/games';
import type { PlanToSettle } from '@bingo-hall/shared/plan';
import { compiledOnce, queueWrite, type Queued } from '../../db/compiled';
import type { Db, GameEventRow, GameRow, Trx } from '../../db/tables';
import { getDeck } from '../decks/decks';
import { getGame, refuseUnlessGameId } from './stored-game';
import { planOfRow } from './stored-plan';

/** A game with all that has happened in it. */
export interface GameRecord {
  readonly game: GameRow;
  readonly plan: PlanToSettle;
  readonly rows: readonly GameEventRow[];
  readonly standing: Standing;
}

const selectEvents = compiledOnce((db, { id }: { id: string }) =>
  db.selectFrom('game_events').selectAll().where('game_id', '=', id).orderBy('position'),
);

export async function getRecord(db: Db, id: string, hallId: string): Promise<GameRecord> {
  refuseUnlessGameId(id);
  return recordOf(db, ...(await Promise.all([getGame(db, id, hallId), selectEvents(db, { id })])));
}

export async function readRecord(db: Db, game: GameRow): Promise<GameRecord> {
  return recordOf(db, game, await selectEvents(db, { id: game.id }));
}

async function recordOf(db: Db, game: GameRow, rows: GameEventRow[]): Promise<GameRecord> {
  const plan = planOfRow(game, await getDeck(db, game.deck_id));
  const events = rows.map((row) => eventOf(plan, row));
  return { game, plan, rows, standing: replay(plan, events) };
}

export function eventOf({ balls }: DrawnGame, row: GameEventRow): GameEvent {
  const { type, calls, card, happened_at: at } = row;
  if (type === 'called') return { type, calls, at, ball: ballLabel(balls[calls - 1] ?? 0) };
  if (type === 'checked' || type === 'locked') return { type, calls, at, card: card ?? 0 };
  return { type, calls, at };
}

/** A client of the base API sends no call events, so its claims are used to tell how far it got. */
export function furthestCall({ standing }: GameRecord): number {
  return Math.max(
    standing.calls,
    ...standing.claims.map((claim) => (claim.isAfterEnd ? 0 : claim.calls)),
  );
}

export function rowsFromCaller({ rows }: GameRecord): GameEventRow[] {
  return rows.filter((row) => row.caller_position !== null);
}

export function insertEvents(trx: Trx, rows: readonly GameEventRow[]): Promise<Queued> {
  return queueWrite(trx, trx.insertInto('game_events').values(rows));
}

/** How many events a game has, and how many of them its caller sent. */
export const selectProgress = compiledOnce((db, { id, hallId }: { id: string; hallId: string }) =>
  db
    .selectFrom('games')
    .select((eb) => [
      'status',
      'device_id',
      eb
        .selectFrom('game_events')
        .select(({ fn }) => fn.count<number>('caller_position').as('count'))
        .where('game_id', '=', id)
        .as('received'),
      eb
        .selectFrom('game_events')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where('game_id', '=', id)
        .as('recorded'),
    ])
    .where('id', '=', id)
    .where('hall_id', '=', hallId),
);
