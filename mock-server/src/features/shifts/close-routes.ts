import { fromBirr } from '@bingo-hall/shared/money';
import { fieldRefusal, refusal } from '@bingo-hall/shared/refusals';
import { expectedCashOf } from '@bingo-hall/shared/till';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../db/tables';
import type { ShiftCloseRow } from '../../db/till-tables';
import { audit } from '../../domain/audit/audit';
import type { Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { lockHall } from '../../domain/halls/halls';
import { closeOnWire, closesOf, findClose, linesOf } from '../../domain/till/closes';
import { draftClose } from '../../domain/till/new-close';
import { refuseIfShiftIsOpen } from '../../domain/till/open-and-close';
import { countOf, instantBounds, listOf } from '../../plumbing/http/lists';
import { Refused } from '../../plumbing/http/refused';

async function getClose(db: Db, hallId: string, id: string): Promise<ShiftCloseRow> {
  const close = await findClose(db, hallId, id);
  if (!close) throw new Refused(refusal('shiftCloseNotFound'), 404);
  return close;
}

/** The list has every close: those of the till's shifts, and those that were made with no shift. */
export const closeRoutes = {
  async shiftCloses(context) {
    const { db, hallId } = context;
    const { filter = {}, sort, range, after, total } = context.query;
    const isRising = sort?.[1] === 'ASC';
    const matching = closesOf(db, hallId).where((eb) =>
      eb.between('closed_at', ...instantBounds(filter)),
    );
    let rows = matching.selectAll().orderBy('number', isRising ? 'asc' : 'desc');
    const beyond = (last: ShiftCloseRow): RawBuilder<boolean> =>
      sql`number ${sql.raw(isRising ? '>' : '<')} ${last.number}`;
    if (after) rows = rows.where(beyond(await getClose(db, hallId, after)));
    const page = { range, total: total ?? (await countOf(matching)) };
    return (await listOf(context, rows, beyond, page)).map(closeOnWire);
  },

  shiftClose: async ({ db, hallId, params }) => closeOnWire(await getClose(db, hallId, params.id)),

  closeShift: (context) =>
    writeOnce(context, { closeShift: context.body }, async (trx) => {
      const { actor, hallId, random, body } = context;
      await refuseIfShiftIsOpen(trx, await lockHall(trx, hallId));
      const close: ShiftCloseRow = {
        ...(await draftClose(trx, context, random.id())),
        cashier: actor.cashier?.name ?? body.cashier,
        opening_cash: body.openingCash === undefined ? null : fromBirr(body.openingCash),
        counted: fromBirr(body.countedCash),
      };
      const hasLostCash = close.opening_cash === null && expectedCashOf(linesOf(close)) < 0;
      if (close.counted < 0 && !hasLostCash) {
        throw new Refused(fieldRefusal('countedCash', 'negativeCount'));
      }
      await trx.insertInto('shift_closes').values(close).execute();
      await audit(trx, context, 'close-shift', { id: close.id, ...body });
      return closeOnWire(close);
    }),
} satisfies Partial<Routes>;
