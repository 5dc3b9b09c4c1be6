import { MAX_GAME_EVENTS } from '@bingo-hall/shared/contract';
import { applyEvent, refuseEvent, type GameEvent } from '@bingo-hall/shared/games';
import { settleStanding } from '@bingo-hall/shared/plan';
import { fieldRefusal, refusal } from '@bingo-hall/shared/refusals';
import type { StoredEvent } from '../../db/packed-events';
import type { Trx } from '../../db/tables';
import { Refused, refuseIf } from '../../plumbing/http/refused';
import type { RequestContext } from '../context/context';
import {
  furthestCall,
  getRecord,
  saveEvents,
  eventsFromCaller,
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
  const known = eventsFromCaller(record);
  if (from > known.length) {
    throw new Refused(fieldRefusal('from', 'eventsMissing', known.length), 409);
  }
  const repeated = known.slice(from, from + events.length);
  const isSame = (stored: StoredEvent, event?: GameEvent): boolean =>
    stored.type === event?.type &&
    stored.calls === event.calls &&
    stored.card === cardOf(event) &&
    stored.happenedAt === Date.parse(event.at);
  if (!repeated.every((stored, index) => isSame(stored, events[index]))) {
    throw new Refused(refusal('recordDiverged'), 409);
  }
  return append(trx, context, record, events.slice(repeated.length), { isFromCaller: true });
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
  { isFromCaller = false } = {},
): Promise<GameRecord> {
  if (events.length === 0 || record.game.status === 'void') return record;
  const { game, plan, events: before } = record;
  // An End is accepted beyond the limit, or a game with a full record could never be ended.
  const isOnlyEnd = events.length === 1 && events[0]?.type === 'ended' && !record.standing.isEnded;
  if (before.length + events.length > MAX_GAME_EVENTS && !isOnlyEnd) {
    throw new Refused(refusal('recordFull', MAX_GAME_EVENTS));
  }

  const standing = events.reduce((soFar, event) => {
    refuseIf(refuseEvent(plan, soFar, event));
    return applyEvent(plan, soFar, event);
  }, record.standing);

  const added = events.map((event): StoredEvent => ({
    type: event.type,
    calls: event.calls,
    card: cardOf(event),
    cashier_id: event.type === 'called' ? null : cashierIdIn(game, context.actor),
    isFromCaller,
    happenedAt: Date.parse(event.at),
    receivedAt: context.now.getTime(),
  }));
  const all = [...before, ...added];
  await saveEvents(trx, game.id, all);
  const unpaid = Math.max(0, all.length - Math.max(before.length, PAID_FOR_EVENTS));
  await countStorage(trx, game.hall_id, unpaid * ROW_BYTES.gameEvent);

  return {
    game: await saveSettlement(trx, context, game, settleStanding(plan, standing)),
    plan,
    events: all,
    standing,
  };
}
