import { ballLabel } from '@bingo-hall/shared/cards';
import { MAX_GAME_EVENTS } from '@bingo-hall/shared/contract';
import { applyEvent, refuseEvent, replay } from '@bingo-hall/shared/games';
import type { GameEvent, Standing, Table } from '@bingo-hall/shared/games';
import { refusal } from '@bingo-hall/shared/refusals';
import { getDeck, splitDeck } from '../cards/decks';
import { compiledOnce, writeAhead } from '../db/compiled';
import type { Db, GameEventRow, GameRow, Trx } from '../db/tables';
import type { Call } from '../http/call';
import { Refused, refuseIf } from '../http/refused';
import { countStorage, ROW_BYTES } from '../limits/storage';
import { waitForHall } from '../operators/halls';
import { settle } from './settle';
import { getGame, readJson, refuseUnlessGameId } from './stored-game';

/** More than any real game has. Those beyond it count against the hall's storage. */
const PAID_FOR_EVENTS = 200;

/** A game with all that has happened in it. */
export interface GameRecord {
  readonly game: GameRow;
  readonly table: Table;
  readonly rows: readonly GameEventRow[];
  readonly standing: Standing;
}

const selectEvents = compiledOnce((db, { id }: { id: string }) =>
  db.selectFrom('game_events').selectAll().where('game_id', '=', id).orderBy('position'),
);

/** Takes the hall's lock, so that the record can be added to. */
export async function openRecord(trx: Trx, { actor }: Call, gameId: string): Promise<GameRecord> {
  await waitForHall(trx, actor.id);
  return getRecord(trx, gameId, actor.id);
}

export async function getRecord(db: Db, id: string, hallId: string): Promise<GameRecord> {
  refuseUnlessGameId(id);
  return recordOf(db, ...(await Promise.all([getGame(db, id, hallId), selectEvents(db, { id })])));
}

export async function readRecord(db: Db, game: GameRow): Promise<GameRecord> {
  return recordOf(db, game, await selectEvents(db, { id: game.id }));
}

async function recordOf(db: Db, game: GameRow, rows: GameEventRow[]): Promise<GameRecord> {
  const table: Table = {
    balls: readJson(game, 'balls'),
    patterns: readJson(game, 'patterns'),
    cards: splitDeck(await getDeck(db, game.deck_id), readJson(game, 'cards')).sold,
    houseWin: game.house_win === 1,
    lastBallOnly: game.last_ball_only === 1,
  };
  const events = rows.map((row) => eventOf(table, row));
  return { game, table, rows, standing: replay(table, events) };
}

export function eventOf({ balls }: Table, row: GameEventRow): GameEvent {
  const { type, calls, card, happened_at: at } = row;
  if (type === 'called') return { type, calls, at, ball: ballLabel(balls[calls - 1] ?? 0) };
  if (type === 'checked' || type === 'locked') return { type, calls, at, card: card ?? 0 };
  return { type, calls, at };
}

function cardOf(event: GameEvent): number | null {
  return 'card' in event ? event.card : null;
}

/** A client of the base API sends no calls, so its claims show how far the game went. */
export function furthestCall({ standing }: GameRecord): number {
  return Math.max(
    standing.calls,
    ...standing.claims.map((claim) => (claim.isAfterEnd ? 0 : claim.calls)),
  );
}

export function rowsFromCaller({ rows }: GameRecord): GameEventRow[] {
  return rows.filter((row) => row.caller_position !== null);
}

/** Takes a stretch of the caller's list, starting at `from`, and skips what has come before. */
export function appendFromCaller(
  trx: Trx,
  call: Call,
  record: GameRecord,
  { from, events }: { from: number; events: readonly GameEvent[] },
): Promise<GameRecord> {
  if (record.game.status === 'void') return Promise.resolve(record);
  const known = rowsFromCaller(record);
  if (from > known.length) {
    throw new Refused(`from: the server has only ${known.length} events of this game`, 409);
  }
  const repeated = known.slice(from, from + events.length);
  const isSame = (row: GameEventRow, event?: GameEvent): boolean =>
    row.type === event?.type &&
    row.calls === event.calls &&
    row.card === cardOf(event) &&
    Date.parse(row.happened_at) === Date.parse(event.at);
  if (!repeated.every((row, index) => isSame(row, events[index]))) {
    throw new Refused(refusal('recordDiverged'), 409);
  }
  return append(trx, call, record, events.slice(repeated.length), known.length);
}

export async function append(
  trx: Trx,
  call: Call,
  record: GameRecord,
  events: readonly GameEvent[],
  callerPosition?: number,
): Promise<GameRecord> {
  if (events.length === 0 || record.game.status === 'void') return record;
  const { game, table, rows } = record;
  // A full record must still let the game end.
  const isOnlyEnd = events.length === 1 && events[0]?.type === 'ended' && !record.standing.isEnded;
  if (rows.length + events.length > MAX_GAME_EVENTS && !isOnlyEnd) {
    throw new Refused(`A game's record holds at most ${MAX_GAME_EVENTS} events.`);
  }

  const standing = events.reduce((before, event) => {
    refuseIf(refuseEvent(table, before, event));
    return applyEvent(table, before, event);
  }, record.standing);

  const added = events.map((event, index): GameEventRow => ({
    game_id: game.id,
    position: rows.length + index,
    caller_position: callerPosition === undefined ? null : callerPosition + index,
    type: event.type,
    calls: event.calls,
    card: cardOf(event),
    happened_at: new Date(event.at).toISOString(),
    received_at: call.now.toISOString(),
  }));
  await writeAhead(trx, trx.insertInto('game_events').values(added));
  const unpaid = added.filter(({ position }) => position >= PAID_FOR_EVENTS).length;
  await countStorage(trx, game.hall_id, unpaid * ROW_BYTES.gameEvent);

  return {
    game: await settle(trx, call, game, standing),
    table,
    rows: [...rows, ...added],
    standing,
  };
}
