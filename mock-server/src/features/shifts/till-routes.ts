import { birr, toBirr } from '@bingo-hall/shared/money';
import type { Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { openGamesWithWinners } from '../../domain/games/cash';
import { getHall } from '../../domain/halls/halls';
import { lastClose, wholeCountOf } from '../../domain/till/closes';
import { collectionsToConfirm, movementOnWire } from '../../domain/till/movements';
import { getShift } from '../../domain/till/shifts';
import { answerCollection, moveCash } from '../../domain/till/move-cash';
import { cashSince } from '../../domain/till/new-close';
import { closeOpenShift, openShift } from '../../domain/till/open-and-close';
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
    };
  },

  shiftSheet: async ({ db, actor, hallId, params }) =>
    sheetOf(db, actor, await getShift(db, hallId, params.id)),

  openShift: (context) =>
    writeOnce(context, { openShift: context.body }, (trx) => openShift(trx, context)),

  moveCash: (context) =>
    writeOnce(context, { moveCash: context.params.id, ...context.body }, async (trx) =>
      movementOnWire(await moveCash(trx, context)),
    ),

  closeOpenShift: (context) =>
    writeOnce(context, { closeOpenShift: context.params.id, ...context.body }, (trx) =>
      closeOpenShift(trx, context),
    ),

  answerCollection: (context) =>
    writeOnce(context, { answerCollection: context.params.id, ...context.body }, async (trx) =>
      movementOnWire(await answerCollection(trx, context)),
    ),
} satisfies Partial<Routes>;
