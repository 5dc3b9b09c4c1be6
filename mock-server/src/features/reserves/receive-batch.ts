import { offlineItem, type AnswerOf, type DeliveredItem } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import { z } from 'zod';
import type { Trx } from '../../db/tables';
import type { ContextOf } from '../../domain/context/context';
import { lockHall } from '../../domain/halls/halls';
import { recordUnsoldClaim } from '../../domain/play/unsold-claims';
import { askForVoid } from '../../domain/requests/ask-for-void';
import { getReserve, updateReserve } from '../../domain/reserves/reserves';
import { isRefusal, Refused } from '../../plumbing/http/refused';
import { contextOfItem, timeWithin, type Delivery, type ItemContext } from './delivery';
import { offlineRecord, receiveEvents } from './receive-events';
import { receiveGame } from './receive-game';
import { receiveClose, receiveMovement, receiveOpening } from './receive-till';
import { keepRefused } from './refused-items';
import { moveOnToSequence } from './sequence';
import { noteContact } from './silences';
import { stateOnWire } from './wire';

/** All that can be told of an item that may be malformed. */
const outline = z
  .object({
    type: z
      .string()
      .regex(/^\w{1,20}$/)
      .catch('unknown'),
    sequence: z.int32().min(1).nullable().catch(null),
  })
  .catch({ type: 'unknown', sequence: null });

async function receiveVoid(
  trx: Trx,
  context: ItemContext,
  item: Extract<DeliveredItem, { type: 'void' }>,
): Promise<void> {
  const { game } = await offlineRecord(trx, context, item.gameId);
  // A request that was refused counts too, or sending the item again would ask again.
  const asked = await trx
    .selectFrom('requests')
    .select('id')
    .where('game_id', '=', game.id)
    .executeTakeFirst();
  const now = timeWithin(item.at, game.created_at, context);
  if (!asked) await askForVoid(trx, { ...context, now }, context.shiftId, game, item);
}

async function receiveItem(
  trx: Trx,
  delivery: Delivery,
  item: DeliveredItem,
  maySkip: boolean,
): Promise<unknown> {
  if (item.type === 'game') return receiveGame(trx, delivery, item, maySkip);
  const context = await contextOfItem(trx, delivery, item);
  switch (item.type) {
    case 'end':
      return receiveEvents(trx, context, { ...item, isEnded: true });
    case 'void':
      return receiveVoid(trx, context, item);
    case 'unsold': {
      const { game } = await offlineRecord(trx, context, item.gameId);
      return recordUnsoldClaim(
        trx,
        { ...context, now: timeWithin(item.at, game.created_at, context) },
        item,
      );
    }
    case 'open':
      return receiveOpening(trx, context, item);
    case 'move':
      return receiveMovement(trx, context, item);
    case 'close':
      return receiveClose(trx, context, item);
  }
}

/** A game that is refused still takes its place, so that it holds up no other. */
export function setAside(
  delivery: Delivery,
  item: unknown,
  { message: reason }: Refused,
  maySkip = false,
): Promise<void> {
  const { type, sequence } = outline.parse(item);
  return delivery.db.transaction().execute(async (trx) => {
    await lockHall(trx, delivery.hallId);
    const reserve = await getReserve(trx, delivery.reserveId);
    await keepRefused(trx, delivery, reserve, { item, type, sequence, reason });
    if (sequence !== null && (maySkip || sequence === reserve.last_sequence + 1))
      await moveOnToSequence(trx, delivery, reserve, sequence);
  });
}

function readItem(sent: unknown): DeliveredItem {
  const { data, error } = offlineItem.safeParse(sent);
  if (data) return data;
  throw new Refused(
    error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`)[0] ?? '',
  );
}

/** Gives the refusal, if the item could not be taken. */
async function tryItem(
  delivery: Delivery,
  sent: unknown,
  maySkip: boolean,
): Promise<Refused | undefined> {
  try {
    const item = readItem(sent);
    await delivery.db.transaction().execute((trx) => receiveItem(trx, delivery, item, maySkip));
    return undefined;
  } catch (error) {
    if (!(error instanceof Refused) || isRefusal(error, 'gamesMissing')) throw error;
    return error;
  }
}

/** Each item has a step and a transaction of its own, so that other requests are served in between. */
export async function* receiveBatch(
  delivery: Delivery,
  { from, items, isOldest }: ContextOf<'deliverBatch'>['body'],
): AsyncGenerator<void, AnswerOf<'deliverBatch'>> {
  const { db, hallId, reserveId, now } = delivery;
  const known = await getReserve(db, reserveId);
  // After a restore from a backup there is a hole before these items, which the device must fill first.
  if (from > known.delivered && !isOldest)
    throw new Refused(refusal('gamesMissing', known.last_sequence), 409);
  let refusedCount = 0;
  for (const sent of items) {
    const refused = await tryItem(delivery, sent, isOldest);
    if (refused) {
      // A game was played and must be paid for, even if its events cannot be taken.
      if (outline.parse(sent).type === 'game')
        await tryItem(delivery, { ...(sent as object), events: [], isEnded: false }, isOldest);
      await setAside(delivery, sent, refused, isOldest);
      refusedCount++;
    }
    yield;
  }
  return db.transaction().execute(async (trx) => {
    await lockHall(trx, hallId);
    const heard = await noteContact(trx, await getReserve(trx, reserveId), now);
    const delivered = Math.max(heard.delivered, from + items.length);
    return {
      ...(await stateOnWire(trx, await updateReserve(trx, heard, { delivered }), now)),
      refusedCount,
    };
  });
}
