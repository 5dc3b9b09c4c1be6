import { addisInstant, type Day } from '@bingo-hall/shared/calendar';
import type { OwnHallOnWire } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import type { Db } from '../../db/tables';
import { cashiersOf, lockEndOf } from '../../domain/staff/cashiers';
import { closesOf, finalDifferenceOf } from '../../domain/till/closes';
import {
  collectionsToConfirm,
  disputedCollections,
  movementOnWire,
  type TillMovement,
} from '../../domain/till/movements';
import { openingGapOf, shiftsOf, type Shift } from '../../domain/till/shifts';
import { refundsOfRefusedVoids } from '../../domain/till/wrong-setup';
import { countOf, instantBounds } from '../../plumbing/http/lists';

type Notice = OwnHallOnWire['notices'][number];

/** Longer than any working day, so the shift was probably abandoned. */
const LONG_SHIFT_MS = 18 * 3_600_000;
/** More than a hall opens in the days that are looked at. */
const LATEST_SHIFTS = 30;

async function differences(db: Db, hallId: string, from: string): Promise<Notice[]> {
  const closes = await closesOf(db, hallId)
    .selectAll()
    .orderBy('number', 'desc')
    .limit(LATEST_SHIFTS)
    .execute();
  return closes.flatMap((close): Notice[] => {
    const difference = finalDifferenceOf(close);
    if (!difference || close.closed_at < from) return [];
    const kind = difference < 0 ? 'shortage' : 'surplus';
    return [{ kind, shiftId: close.id, amount: birr(Math.abs(difference)), name: close.cashier }];
  });
}

async function otherOpenings(db: Db, hallId: string, from: string): Promise<Notice[]> {
  const shifts = await shiftsOf(db, hallId)
    .orderBy('number', 'desc')
    .limit(LATEST_SHIFTS)
    .execute();
  return shifts
    .filter((shift) => shift.created_at >= from && openingGapOf(shift) !== 0)
    .map((shift) => ({
      kind: 'otherOpening',
      shiftId: shift.id,
      amount: birr(openingGapOf(shift)),
      name: shift.opened_by,
    }));
}

function noticeOf(kind: Notice['kind'], movement: TillMovement): Notice {
  const { shiftId, amount, by } = movementOnWire(movement);
  return { kind, shiftId, amount, name: by };
}

/** What an owner should know of a hall's till and its cashiers. */
export async function noticesOf(
  db: Db,
  hallId: string,
  { since, now, openShift }: { since: Day; now: Date; openShift: Shift | undefined },
): Promise<Notice[]> {
  const from = addisInstant(since).toISOString();
  const notices = [
    ...(await differences(db, hallId, from)),
    ...(await otherOpenings(db, hallId, from)),
  ];

  const collections = await collectionsToConfirm(db, hallId);
  const collected = collections.reduce((total, { amount }) => total + amount, 0);
  if (collected > 0)
    notices.push({ kind: 'collection', amount: birr(collected), count: collections.length });

  const disputed = await disputedCollections(db, hallId, instantBounds({ startDate: since }));
  notices.push(
    ...disputed.map((movement) => noticeOf('disputed', movement)),
    ...(await refundsOfRefusedVoids(db, hallId, from)).map((each) =>
      noticeOf('refusedRefund', each),
    ),
  );

  if (openShift && now.getTime() - Date.parse(openShift.created_at) > LONG_SHIFT_MS) {
    notices.push({ kind: 'longShift', shiftId: openShift.id, name: openShift.opened_by });
  }
  for (const cashier of await cashiersOf(db, hallId)) {
    if (lockEndOf(cashier, now)) notices.push({ kind: 'lockedCashier', name: cashier.name });
  }
  const count = await countOf(
    db
      .selectFrom('requests')
      .where('hall_id', '=', hallId)
      .where('kind', '=', 'void')
      .where('created_at', '>=', from),
  );
  return count > 0 ? [...notices, { kind: 'voidRequest', count }] : notices;
}
