import { canAccess } from '@bingo-hall/shared/access';
import type { DeliveredItem } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import type { ReserveRow } from '../../db/reserve-tables';
import type { HallRow, Trx } from '../../db/tables';
import { getAccount } from '../../domain/accounts/accounts';
import { isTokenLive } from '../../domain/auth/tokens';
import type { Actor } from '../../domain/context/actor';
import type { RequestContext } from '../../domain/context/context';
import { lockHall } from '../../domain/halls/halls';
import { getReserve } from '../../domain/reserves/reserves';
import { cashiersOf } from '../../domain/staff/cashiers';
import { shiftsOf } from '../../domain/till/shifts';
import { Refused } from '../../plumbing/http/refused';
import { hasSecret } from './renew';

/** Whoever sends it, a delivery acts as the hall's laptop, with no gate. */
export interface Delivery extends RequestContext {
  readonly reserveId: string;
  readonly hasSecret: boolean;
  /** The cashier whose own token came with it. */
  readonly signedInId: string | undefined;
}

/** One item of a delivery, under the hall's lock. Its `actor` has the cashier that the item names. */
export interface ItemContext extends RequestContext {
  readonly hall: HallRow;
  readonly reserve: ReserveRow;
  readonly shiftId: string | null;
  readonly answerableId: string | null;
}

type Request = RequestContext<Actor | undefined> & {
  params: { id: string };
  body: { secret?: string };
};

/** The secret comes in the body or in place of a token. It outlives a block, a sign-out and a new password. */
export async function admitDelivery(request: Request): Promise<Delivery> {
  const { db, actor, bearer, params, body } = request;
  if (!bearer && !body.secret) throw new Refused(refusal('notSignedIn'), 401);
  const reserve = await getReserve(db, params.id);
  const { hall_id: hallId } = reserve;
  const mayPlay = actor && canAccess(actor.role, 'play') && actor.halls.ownIds.includes(hallId);
  const isOwn = mayPlay && (await isTokenLive(db, actor));
  const isDevice = [body.secret, bearer].some((secret) => hasSecret(reserve, secret));
  if (!isOwn && !isDevice) {
    throw actor
      ? new Refused(refusal('notAllowed'), 403)
      : new Refused(refusal('notSignedIn'), 401);
  }
  const laptop: Actor = {
    person: { id: hallId, username: (await getAccount(db, hallId)).username },
    role: 'operator',
    halls: { ownIds: [hallId], managed: 'none' },
    ...{
      isBlocked: false,
      isHeldToTill: false,
      tokenHash: '',
      gate: undefined,
      cashier: undefined,
    },
  };
  const signedInId = isOwn ? actor.cashier?.id : undefined;
  return {
    ...request,
    actor: laptop,
    hallId,
    reserveId: reserve.id,
    hasSecret: isDevice,
    signedInId,
  };
}

/** Takes the hall's lock. A device cannot check a PIN, so the last cashier who gave one stays answerable. */
export async function contextOfItem(
  trx: Trx,
  delivery: Delivery,
  stamp: Pick<DeliveredItem, 'cashierId' | 'shiftId'>,
): Promise<ItemContext> {
  const { hallId, signedInId } = delivery;
  const { cashierId = signedInId } = stamp;
  const hall = await lockHall(trx, hallId);
  const reserve = await getReserve(trx, delivery.reserveId);
  const cashier = cashierId
    ? (await cashiersOf(trx, hallId)).find(({ id }) => id === cashierId)
    : undefined;
  const hasGivenPin = !cashier || [signedInId, reserve.cashier_id].includes(cashier.id);
  const shift =
    stamp.shiftId &&
    (await shiftsOf(trx, hallId).where('shifts.id', '=', stamp.shiftId).executeTakeFirst());
  // The cash of a laptop that was given up for lost is not in the till that is open now.
  const isOfOpenShift =
    stamp.shiftId === undefined || (stamp.shiftId !== null && reserve.status === 'active');
  return {
    ...{ ...delivery, hall, reserve },
    actor: { ...delivery.actor, cashier: cashier && { id: cashier.id, name: cashier.name } },
    shiftId: shift ? shift.id : isOfOpenShift ? hall.open_shift_id : null,
    answerableId: hasGivenPin ? null : (reserve.cashier_id ?? hallId),
  };
}

/** A device's time, kept between `earliest` and its arrival. */
export function timeWithin(given: string, earliest: string, { now }: RequestContext): Date {
  return new Date(Math.min(Math.max(Date.parse(given), Date.parse(earliest)), now.getTime()));
}
