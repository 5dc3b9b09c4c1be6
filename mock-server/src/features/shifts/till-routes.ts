import { birr, toBirr } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import { audit } from '../../domain/audit/audit';
import type { Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { openGamesWithWinners } from '../../domain/games/cash';
import { acceptGamesOf, countUnaccepted } from '../../domain/games/unaccepted';
import { getHall, lockHall } from '../../domain/halls/halls';
import { lastClose, wholeCountOf } from '../../domain/till/closes';
import { answerCollection, moveCash } from '../../domain/till/move-cash';
import { collectionsToConfirm, movementOnWire } from '../../domain/till/movements';
import { cashSince } from '../../domain/till/new-close';
import { closeOpenShift, openShift } from '../../domain/till/open-and-close';
import { acceptShiftsOf, getShift } from '../../domain/till/shifts';
import { Refused } from '../../plumbing/http/refused';
import { sheetOf } from './sheet';

export const tillRoutes = {
  async till(context) {
    const { db, actor, hallId } = context;
    const { open_shift_id: shiftId } = await getHall(db, hallId);
    const previous = await lastClose(db, hallId);
    const lastCount = wholeCountOf(previous);
    return {
      shift: shiftId ? await sheetOf(db, actor, await getShift(db, hallId, shiftId)) : null,
      lastShiftId: previous?.shift_id ?? null,
      lastCount: lastCount === null ? null : toBirr(lastCount),
      cashSinceClose: birr(previous && !shiftId ? await cashSince(db, context, previous) : 0),
      unsettledGames: (await openGamesWithWinners(db, hallId)).map(({ id, number, paid }) => ({
        gameId: id,
        gameNumber: number,
        paid: toBirr(paid),
      })),
      collections: (await collectionsToConfirm(db, hallId)).map(movementOnWire),
      gamesToAccept: actor.cashier ? await countUnaccepted(db, actor.cashier.id) : 0,
    };
  },

  shiftSheet: async ({ db, actor, hallId, params }) =>
    sheetOf(db, actor, await getShift(db, hallId, params.id)),

  openShift: (context) =>
    writeOnce(context, { openShift: context.body }, async (trx) =>
      sheetOf(trx, context.actor, await openShift(trx, context)),
    ),

  moveCash: (context) =>
    writeOnce(context, { moveCash: context.params.id, ...context.body }, async (trx) =>
      movementOnWire(await moveCash(trx, context)),
    ),

  closeOpenShift: (context) =>
    writeOnce(context, { closeOpenShift: context.params.id, ...context.body }, async (trx) =>
      sheetOf(trx, context.actor, await closeOpenShift(trx, context)),
    ),

  acceptGames: (context) =>
    writeOnce(context, 'acceptGames', async (trx) => {
      const { actor, hallId } = context;
      if (!actor.cashier) throw new Refused(refusal('cashierNeeded'), 403);
      await lockHall(trx, hallId);
      const games = await countUnaccepted(trx, actor.cashier.id);
      await acceptGamesOf(trx, actor.cashier.id);
      await acceptShiftsOf(trx, hallId, actor.cashier.id);
      await audit(trx, context, 'accept-games', { games });
      return { games };
    }),

  answerCollection: (context) =>
    writeOnce(context, { answerCollection: context.params.id, ...context.body }, async (trx) =>
      movementOnWire(await answerCollection(trx, context)),
    ),
} satisfies Partial<Routes>;
