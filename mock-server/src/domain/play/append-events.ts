import { MAX_GAME_EVENTS } from '@bingo-hall/shared/contract';
import { applyEvent, refuseEvent, type GameEvent } from '@bingo-hall/shared/games';
import { settleStanding } from '@bingo-hall/shared/plan';
import { fieldRefusal, refusal } from '@bingo-hall/shared/refusals';
import type { GameEventRow, Trx } from '../../db/tables';
import { Refused, refuseIf } from '../../plumbing/http/refused';
import type { RequestContext } from '../context/context';
import {
  furthestCall,
  getRecord,
  insertEvents,
  rowsFromCaller,
  type GameRecord,
} from '../games/record';
import { queueHallLock } from '../halls/halls';
import { countStorage, ROW_BYTES } from '../halls/storage';
import { cashierIdIn } from '../staff/cashiers';
import { saveSettlement } from './settle';

/** More than any real game has. Those beyond it count against the hall's storage. */
const PAID_FOR_EVENTS = 200;

/** Takes the hall's lock, so that the record can be added to. */
export async function openRecord(
  trx: Trx,
  { hallId }: RequestContext,
  gameId: string,
): Promise<GameRecord> {
  await queueHallLock(trx, hallId);
  return getRecord(trx, gameId, hallId);
}

function cardOf(event: GameEvent): number | null {
  return 'card' in event ? event.card : null;
}

/** Appends the caller's events from position `from`, and skips those that are stored already. */
export function appendFromCaller(
  trx: Trx,
  context: RequestContext,
  record: GameRecord,
  { from, events }: { from: number; events: readonly GameEvent[] },
): Promise<GameRecord> {
  if (record.game.status === 'void') return Promise.resolve(record);
  const known = rowsFromCaller(record);
  if (from > known.length) {
    throw new Refused(fieldRefusal('from', 'eventsMissing', known.length), 409);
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
  return append(trx, context, record, events.slice(repeated.length), known.length);
}

/** Does nothing to a game that has ended. */
export function appendEnd(
  trx: Trx,
  context: RequestContext,
  record: GameRecord,
): Promise<GameRecord> {
  const end = {
    type: 'ended',
    calls: furthestCall(record),
    at: context.now.toISOString(),
  } as const;
  return append(trx, context, record, record.standing.isEnded ? [] : [end]);
}

export async function append(
  trx: Trx,
  context: RequestContext,
  record: GameRecord,
  events: readonly GameEvent[],
  callerPosition?: number,
): Promise<GameRecord> {
  if (events.length === 0 || record.game.status === 'void') return record;
  const { game, plan, rows } = record;
  // An End is accepted beyond the limit, or a game with a full record could never be ended.
  const isOnlyEnd = events.length === 1 && events[0]?.type === 'ended' && !record.standing.isEnded;
  if (rows.length + events.length > MAX_GAME_EVENTS && !isOnlyEnd) {
    throw new Refused(refusal('recordFull', MAX_GAME_EVENTS));
  }

  const standing = events.reduce((before, event) => {
    refuseIf(refuseEvent(plan, before, event));
    return applyEvent(plan, before, event);
  }, record.standing);

  const added = events.map((event, index): GameEventRow => ({
    game_id: game.id,
    position: rows.length + index,
    caller_position: callerPosition === undefined ? null : callerPosition + index,
    type: event.type,
    calls: event.calls,
    card: cardOf(event),
    cashier_id: event.type === 'called' ? null : cashierIdIn(game, context.actor),
    happened_at: new Date(event.at).toISOString(),
    received_at: context.now.toISOString(),
  }));
  await insertEvents(trx, added);
  const unpaid = added.filter(({ position }) => position >= PAID_FOR_EVENTS).length;
  await countStorage(trx, game.hall_id, unpaid * ROW_BYTES.gameEvent);

  return {
    game: await saveSettlement(trx, context, game, settleStanding(plan, standing)),
    plan,
    rows: [...rows, ...added],
    standing,
  };
}
