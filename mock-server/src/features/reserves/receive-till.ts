import type { DeliveredItem } from '@bingo-hall/shared/contract';
import { fromBirr } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import { MEGABYTE } from '@bingo-hall/shared/voices';
import type { Trx } from '../../db/tables';
import { findGame } from '../../domain/games/stored-game';
import { findClose, lastClose } from '../../domain/till/closes';
import { recordMovement } from '../../domain/till/move-cash';
import { findMovement } from '../../domain/till/movements';
import { storeClose, storeShift } from '../../domain/till/open-and-close';
import { getShift } from '../../domain/till/shifts';
import { Refused } from '../../plumbing/http/refused';
import { timeWithin, type ItemContext } from './delivery';
import { settleIn } from './receive-events';

type Item<Type> = Extract<DeliveredItem, { type: Type }>;

/** Shifts and movements cost nothing, so a secret could fill the disk with them. No outage needs this much. */
const SPARE_BYTES = 10 * MEGABYTE;

function refuseIfOverfull({ hall, storageBytes }: ItemContext): void {
  if (hall.stored_bytes < storageBytes + SPARE_BYTES) return;
  throw new Refused(refusal('storageFull', storageBytes / MEGABYTE));
}

export async function receiveOpening(
  trx: Trx,
  given: ItemContext,
  item: Item<'open'>,
): Promise<void> {
  const { hall, hallId, reserve } = given;
  if (given.shiftId === item.shiftId) return;
  refuseIfOverfull(given);
  const other = hall.open_shift_id ? await getShift(trx, hallId, hall.open_shift_id) : undefined;
  if (other && reserve.status !== 'active') throw new Refused(refusal('reserveClosed'), 409);
  const earliest =
    other?.created_at ?? (await lastClose(trx, hallId))?.closed_at ?? reserve.created_at;
  const context = { ...given, now: timeWithin(item.at, earliest, given) };
  // A hall has one till. A shift that was opened elsewhere meanwhile ends here, with no count.
  if (other) await storeClose(trx, context, other, undefined);
  await storeShift(
    trx,
    context,
    { id: item.shiftId, openingCash: item.openingCash },
    given.answerableId,
  );
}

export async function receiveMovement(
  trx: Trx,
  context: ItemContext,
  item: Item<'move'>,
): Promise<void> {
  if (await findMovement(trx, context.hallId, item.id)) return;
  refuseIfOverfull(context);
  const shift = await getShift(trx, context.hallId, item.shiftId);
  const now = timeWithin(item.at, shift.created_at, context);
  await recordMovement(trx, { ...context, now, params: shift, body: item });
}

export async function receiveClose(
  trx: Trx,
  context: ItemContext,
  item: Item<'close'>,
): Promise<void> {
  const { hallId } = context;
  const shift = await getShift(trx, hallId, item.shiftId);
  for (const id of item.endedGameIds) {
    const game = await findGame(trx, id);
    // An End that waited through two closes belongs to the first.
    if (game?.hall_id === hallId && !game.settled_shift_id) await settleIn(trx, game, shift.id);
  }
  const close = await findClose(trx, hallId, shift.id);
  const counted = fromBirr(item.countedCash);
  if (!close) {
    await storeClose(
      trx,
      { ...context, now: timeWithin(item.at, shift.created_at, context) },
      shift,
      item.countedCash,
    );
  } else if (close.later_count === null && (close.is_uncounted || close.counted !== counted)) {
    // The owner has closed it meanwhile. That close stays, and the cashier's count is shown beside it.
    await trx
      .updateTable('shift_closes')
      .set({ later_count: counted })
      .where('id', '=', close.id)
      .execute();
  }
}
