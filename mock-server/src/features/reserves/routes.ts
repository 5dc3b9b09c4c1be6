import { fromBirr, toBirr, ZERO } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import { audit } from '../../domain/audit/audit';
import { confirmPassword } from '../../domain/auth/confirm';
import type { Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { gameOnWire } from '../../domain/games/wire';
import { getManaged, getOwnOrManaged } from '../../domain/halls/hall-access';
import { getHall, lockHall, updateHall } from '../../domain/halls/halls';
import { getReserve } from '../../domain/reserves/reserves';
import { InSteps } from '../../plumbing/http/in-steps';
import { isRefusal, Refused } from '../../plumbing/http/refused';
import { mapSlowly } from '../../plumbing/http/sliced';
import { closedOnWire, closeReserve } from './credit';
import { admitDelivery } from './delivery';
import { receiveBatch, setAside } from './receive-batch';
import { receiveGame } from './receive-game';
import { hasSecret, keepReserve, renewReserve } from './renew';
import { reserveOnWire } from './wire';

const RESERVES_SHOWN = 20;

export const reserveRoutes = {
  async reserves({ db, actor, hallId, now, query }) {
    const { id } = await getOwnOrManaged(db, actor, query.adminId ?? hallId);
    const rows = await db
      .selectFrom('reserves')
      .selectAll()
      .where('hall_id', '=', id)
      .orderBy('number', 'desc')
      .limit(RESERVES_SHOWN)
      .execute();
    // These would give the takings away.
    const hidden = actor.isHeldToTill ? { silences: [], refused: [] } : {};
    return mapSlowly(rows, async (row) => ({ ...(await reserveOnWire(db, row, now)), ...hidden }));
  },

  keepReserve: (context) => context.db.transaction().execute((trx) => keepReserve(trx, context)),

  renewReserve: (context) => context.db.transaction().execute((trx) => renewReserve(trx, context)),

  returnReserve: (context) =>
    context.db.transaction().execute(async (trx) => {
      const { hallId, params, body } = context;
      await lockHall(trx, hallId);
      const reserve = await getReserve(trx, params.id, hallId);
      if (!hasSecret(reserve, body.secret)) throw new Refused(refusal('wrongReserveSecret'), 403);
      if (reserve.status === 'returned') return closedOnWire(trx, reserve);
      if (reserve.status !== 'active') throw new Refused(refusal('reserveClosed'), 409);
      if (body.lastSequence > reserve.last_sequence) {
        throw new Refused(refusal('gamesMissing', reserve.last_sequence), 409);
      }
      return closedOnWire(trx, await closeReserve(trx, context, reserve, 'returned'));
    }),

  async deliverGame(request) {
    const delivery = await admitDelivery(request);
    const game = { ...request.body, secret: undefined };
    try {
      return gameOnWire(
        await request.db.transaction().execute((trx) => receiveGame(trx, delivery, game)),
        ZERO,
      );
    } catch (error) {
      if (isRefusal(error, 'placeTaken'))
        await setAside(delivery, { type: 'game', ...game }, error as Refused);
      throw error;
    }
  },

  async deliverBatch(request) {
    const delivery = await admitDelivery(request);
    // A batch writes to the till under any cashier's name, which the hall's token alone may not.
    if (!delivery.hasSecret) throw new Refused(refusal('wrongReserveSecret'), 403);
    return new InSteps(receiveBatch(delivery, request.body));
  },

  async settleReserve(context) {
    const { db, actor, params } = context;
    const { outcome, password } = context.body;
    const hall = await getManaged(db, actor, (await getReserve(db, params.id)).hall_id);
    await confirmPassword(context, password);
    return writeOnce(context, { settleReserve: params.id, outcome }, async (trx) => {
      await lockHall(trx, hall.id);
      const reserve = await getReserve(trx, params.id);
      if (reserve.status !== 'active') throw new Refused(refusal('reserveClosed'), 409);
      const status = outcome === 'refund' ? 'refunded' : 'forfeited';
      return closedOnWire(trx, await closeReserve(trx, context, reserve, status));
    });
  },

  async reserveCap({ db, actor, params }) {
    const { id } = await getOwnOrManaged(db, actor, params.adminId);
    return { cap: toBirr((await getHall(db, id)).reserve_cap) };
  },

  setReserveCap: (context) =>
    context.db.transaction().execute(async (trx) => {
      const { id, role } = await getManaged(trx, context.actor, context.params.adminId);
      if (role !== 'operator') throw new Refused(refusal('onlyForHalls'));
      await updateHall(trx, id, { reserve_cap: fromBirr(context.body.cap) });
      await audit(trx, context, 'change-reserve-cap', context.body, id);
      return context.body;
    }),
} satisfies Partial<Routes>;
