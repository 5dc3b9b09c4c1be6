import { fromBirr } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import { expectedCashOf } from '@bingo-hall/shared/till';
import { flag, type HallRow, type Trx } from '../../db/tables';
import type { ShiftCloseRow } from '../../db/till-tables';
import { Refused } from '../../plumbing/http/refused';
import { audit } from '../audit/audit';
import { actsAsOwner } from '../context/actor';
import type { ContextOf, RequestContext } from '../context/context';
import { cashOfShift, openGamesWithWinners } from '../games/cash';
import { lockHall, updateHall } from '../halls/halls';
import { doerOf } from '../staff/cashiers';
import { changesIn, lastClose, linesOf, wholeCountOf } from './closes';
import { movementsOfShift, sumByLine } from './movements';
import { cashSince, draftClose, totalsToStore } from './new-close';
import { getShift, refuseIfTaken, type Shift } from './shifts';

/** Where a hall requires cashiers, whatever is done to its till has a name. */
function refuseIfNameless({ actor }: RequestContext): void {
  if (actor.isHeldToTill && !actor.cashier) throw new Refused(refusal('cashierNeeded'), 403);
}

export async function refuseIfShiftIsOpen(trx: Trx, hall: HallRow): Promise<void> {
  if (!hall.open_shift_id) return;
  const { number } = await getShift(trx, hall.account_id, hall.open_shift_id);
  throw new Refused(refusal('shiftIsOpen', number));
}

/** Takes the hall's lock, and gives the shift that the path names if it is still open. */
export async function lockOpenShift(
  trx: Trx,
  context: RequestContext & { params: { id: string } },
): Promise<Shift> {
  const hall = await lockHall(trx, context.hallId);
  const shift = await getShift(trx, context.hallId, context.params.id);
  refuseIfNameless(context);
  if (shift.id !== hall.open_shift_id) throw new Refused(refusal('shiftIsClosed', shift.number));
  return shift;
}

/** A till that nobody counted should hold what was expected of it. */
async function dueOpening(
  trx: Trx,
  context: RequestContext,
  previous: ShiftCloseRow | undefined,
): Promise<number | null> {
  if (!previous || previous.opening_cash === null) return null;
  const left = wholeCountOf(previous) ?? expectedCashOf(linesOf(previous));
  return left + (await cashSince(trx, context, previous));
}

export async function openShift(trx: Trx, context: ContextOf<'openShift'>): Promise<Shift> {
  refuseIfNameless(context);
  await refuseIfShiftIsOpen(trx, await lockHall(trx, context.hallId));
  return storeShift(trx, context, context.body);
}

/** The hall must be locked, and have no open shift. */
export async function storeShift(
  trx: Trx,
  context: RequestContext,
  { id = context.random.id(), openingCash }: ContextOf<'openShift'>['body'],
  answerableId: string | null = null,
): Promise<Shift> {
  const { actor, hallId, now } = context;
  // Its close will have the same id.
  for (const table of ['shifts', 'shift_closes'] as const) await refuseIfTaken(trx, table, id);
  const previous = await lastClose(trx, hallId);
  await trx
    .insertInto('shifts')
    .values({
      ...{ id, hall_id: hallId, created_at: now.toISOString(), ...doerOf(actor) },
      number: (previous?.number ?? 0) + 1,
      opening_cash: fromBirr(openingCash),
      answerable_id: answerableId,
      due_opening: await dueOpening(trx, context, previous),
      totals_before: await totalsToStore(trx, hallId),
    })
    .execute();
  await updateHall(trx, hallId, { open_shift_id: id });
  await audit(trx, context, 'open-shift', { id, openingCash });
  return getShift(trx, hallId, id);
}

export async function closeOpenShift(
  trx: Trx,
  context: ContextOf<'closeOpenShift'>,
): Promise<Shift> {
  const { actor, hallId } = context;
  const { countedCash } = context.body;
  const shift = await lockOpenShift(trx, context);
  if (countedCash === undefined && !actsAsOwner(actor)) throw new Refused(refusal('countNeeded'));
  const unsettled = (await openGamesWithWinners(trx, hallId)).map(({ number }) => number);
  if (unsettled.length > 0) throw new Refused(refusal('winnerNotSettled', unsettled.join(', ')));
  await storeClose(trx, context, shift, countedCash);
  return shift;
}

/** The hall must be locked, and `shift` its open one. */
export async function storeClose(
  trx: Trx,
  context: RequestContext,
  shift: Shift,
  countedCash: number | undefined,
): Promise<void> {
  const { actor, hallId } = context;
  const close = {
    ...(await draftClose(trx, context, shift.id)),
    totals_before: shift.totals_before,
  };
  const change = changesIn(close);
  const cash = await cashOfShift(trx, shift.id);
  // Whoever opened the till answers for it, unless only the one who closes it is a cashier.
  const openerAnswers = shift.cashier_id !== null || actor.cashier === undefined;
  await trx
    .insertInto('shift_closes')
    .values({
      ...close,
      ...(openerAnswers && { cashier: shift.opened_by, cashier_id: shift.cashier_id }),
      answerable_id: shift.answerable_id,
      shift_id: shift.id,
      since: shift.created_at,
      opening_cash: shift.opening_cash,
      counted: fromBirr(countedCash ?? 0),
      is_uncounted: flag(countedCash === undefined),
      kept_stakes: cash.stakes - change('stakes'),
      kept_prizes: cash.prizes - change('prizes_paid'),
      kept_tax: cash.tax - change('tax_withheld'),
      movements: JSON.stringify(sumByLine(await movementsOfShift(trx, shift.id))),
    })
    .execute();
  await updateHall(trx, hallId, { open_shift_id: null });
  await audit(trx, context, 'close-shift', { id: shift.id, countedCash });
}
