import { ballLabel } from '@bingo-hall/shared/cards';
import { replay, type DrawnGame } from '@bingo-hall/shared/games';
import type { GameEvent, Standing } from '@bingo-hall/shared/games';
import type { PlanToSettle } from '@bingo-hall/shared/plan';
import { refusal } from '@bingo-hall/shared/refusals';
import { compiledOnce, queuedWrite, type Queued } from '../../db/compiled';
import { packEvents, unpackEvents, type StoredEvent } from '../../db/packed-events';
import type { Db, GameRow, Tables, Trx } from '../../db/tables';
import { Refused } from '../../plumbing/http/refused';
import { getDeck } from '../decks/decks';
import { refuseUnlessGameId } from './stored-game';
import { planOfRow } from './stored-plan';

/** A game with all that has happened in it. */
export interface GameRecord {
  readonly game: GameRow;
  readonly plan: PlanToSettle;
  readonly events: readonly StoredEvent[];
  readonly standing: Standing;
}

const selectEvents = compiledOnce((db, { id }: { id: string }) =>
  db.selectFrom('game_records').select('events').where('game_id', '=', id),
);

const selectGameAndEvents = compiledOnce((db, { id, hallId }: { id: string; hallId: string }) =>
  db
    .selectFrom('games')
    .leftJoin('game_records', 'game_id', 'id')
    .selectAll('games')
    .select('events')
    .where('id', '=', id)
    .where('hall_id', '=', hallId),
);

/** Another hall's game is as unknown as one that does not exist. */
export async function getRecord(db: Db, id: string, hallId: string): Promise<GameRecord> {
  refuseUnlessGameId(id);
  const [row] = await selectGameAndEvents(db, { id, hallId });
  if (!row) throw new Refused(refusal('gameNotFound'), 404);
  return recordOf(db, row, row.events);
}

export async function readRecord(db: Db, game: GameRow): Promise<GameRecord> {
  const [row] = await selectEvents(db, { id: game.id });
  return recordOf(db, game, row?.events ?? null);
}

async function recordOf(db: Db, game: GameRow, packed: string | null): Promise<GameRecord> {
  const plan = planOfRow(game, await getDeck(db, game.deck_id));
  const events = unpackEvents(packed);
  // The rules do not look at an event's time, which is slow to write out.
  const standing = replay(
    plan,
    events.map((event) => eventOf(plan, event, '')),
  );
  return { game, plan, events, standing };
}

export function eventOf(
  { balls }: DrawnGame,
  { type, calls, card, happenedAt }: StoredEvent,
  at: string = new Date(happenedAt).toISOString(),
): GameEvent {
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

export function eventsFromCaller({ events }: GameRecord): StoredEvent[] {
  return events.filter(({ isFromCaller }) => isFromCaller);
}

const upsertRecord = queuedWrite((db, record: Tables['game_records']) =>
  db
    .insertInto('game_records')
    .values(record)
    .onConflict((conflict) =>
      conflict.column('game_id').doUpdateSet((eb) => ({ events: eb.ref('excluded.events') })),
    ),
);

/** `events` are all that the game has. They must have been read under the hall's lock. */
export function saveEvents(
  trx: Trx,
  gameId: string,
  events: readonly StoredEvent[],
): Promise<Queued> {
  return upsertRecord(trx, { game_id: gameId, events: packEvents(events) });
}
