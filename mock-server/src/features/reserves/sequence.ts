import type { ReserveRow } from '../../db/reserve-tables';
import type { Trx } from '../../db/tables';
import type { RequestContext } from '../../domain/context/context';
import { updateReserve } from '../../domain/reserves/reserves';
import { keepRefused } from './refused-items';

/** Any game before `sequence` that has not come was never paid for, so the reseller is told. */
export async function moveOnToSequence(
  trx: Trx,
  context: RequestContext,
  reserve: ReserveRow,
  sequence: number,
): Promise<void> {
  const first = reserve.last_sequence + 1;
  const last = sequence - 1;
  if (sequence < first) return;
  await updateReserve(trx, reserve, { last_sequence: sequence });
  if (sequence === first) return;
  await keepRefused(trx, context, reserve, {
    ...{ item: { first, last }, type: 'gap', sequence: first },
    reason: `The games with sequence ${first} to ${last} never arrived.`,
  });
}
